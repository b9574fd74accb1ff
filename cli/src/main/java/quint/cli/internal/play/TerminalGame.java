package quint.cli.internal.play;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
import quint.cli.internal.drawing.CardFaces;
import quint.cli.internal.drawing.Commentary;
import quint.cli.internal.drawing.ScoreDrawing;
import quint.cli.internal.drawing.TableDrawing;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.PlayerId;
import quint.engine.Zone;
import quint.engine.text.Narrator;
import quint.presenter.internal.GamePresenter;
import quint.presenter.internal.ScoreKeeper;
import quint.presenter.internal.view.Action;
import quint.presenter.internal.view.Beat;
import quint.presenter.internal.view.ButtonPrompt;
import quint.presenter.internal.view.Command;
import quint.presenter.internal.view.GameResult;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.Intent;
import quint.presenter.internal.view.LogLine;
import quint.presenter.internal.view.Question;
import quint.presenter.internal.view.TableSnapshot;

/** Prints whatever is new in one game's view, and asks its questions as numbered menus. */
final class TerminalGame {
  private final TerminalFrontEnd frontEnd;
  private final Terminal terminal;
  private final GamePresenter game;
  private final TableDrawing drawing;
  private final CardFaces faces;
  private final Commentary commentary;
  private final HandOvers handOvers;

  /** Where cards have no text, a turn is a line or two, and a heading for each would drown them. */
  private final boolean headsTurns;

  private final Set<CardKind> explained = new HashSet<>();
  private CompletableFuture<Integer> reply = new CompletableFuture<>();
  private @Nullable GameView view;
  private @Nullable TableSnapshot drawn;
  private int lastLine;
  private int lastTurn;
  private @Nullable QuestionMenu menu;

  /** {@code first} if no game came before it in this terminal. */
  TerminalGame(TerminalFrontEnd frontEnd, GamePresenter game, boolean first) {
    this.frontEnd = frontEnd;
    this.game = game;
    terminal = frontEnd.terminal();
    List<GameView.PlayerView> players = game.view().players();
    Narrator names = new Narrator(players.stream().map(GameView.PlayerView::name).toList());
    Components box = game.pack().rules().components();
    headsTurns =
        box.isBasic()
            || box.kinds().stream().anyMatch(kind -> !kind.isMarker() && !kind.text().isEmpty());
    handOvers = new HandOvers(terminal);
    drawing = new TableDrawing(game.pack(), names, terminal.columns());
    faces = new CardFaces(game.pack(), terminal.columns());
    commentary = new Commentary(names, terminal.columns());
    terminal.addWord("table", "draw the table again", rest -> redraw());
    if (ScoreKeeper.keepsScore(game.pack().rules())) {
      terminal.addWord("scores", "show the score sheet", rest -> scores());
    }
    terminal.addWord("rules [CARD]", "read the rules, or one card", this::rules);
    new GameWords(terminal, game, frontEnd.isAttended()).install();
    terminal.print(Introduction.of(game.pack(), game.view(), first, terminal.columns()));
    game.onChange(this::refresh);
    refresh();
  }

  void close() {
    reply.cancel(false);
    game.close();
  }

  private void refresh() {
    GameView now = game.view();
    if (now.animating()) {
      if (!game.pack().rules().components().isBasic()) {
        followBeats();
      }
      game.caughtUp();
      return;
    }
    GameView before = view;
    view = now;
    boolean rewound = changed(before, now, GameView::rewinds);
    if (rewound) {
      handOvers.forget();
      drawn = null;
    }
    printLog(now, rewound);
    if (changed(before, now, GameView::banner)) {
      frontEnd.print(now.banner());
      if (now.banner().isEmpty() && before != null) {
        terminal.askAgain();
      }
    }
    GameView.Advice advice = now.advice();
    if (advice != null && advice.step() > 0 && changed(before, now, TerminalGame::adviceId)) {
      terminal.notice(hintLabel(advice, now) + advice.text());
    }
    GameResult result = now.result();
    if (result != null && changed(before, now, GameView::result)) {
      printResult(now, result);
    }
    if (changed(before, now, GameView::question) || changed(before, now, GameView::offer)) {
      reply.cancel(false);
      Optional.ofNullable(now.question()).ifPresent(question -> ask(now, question));
      Optional.ofNullable(now.offer()).ifPresent(offer -> offer(now, offer));
    }
  }

  /**
   * Prints what the log does not tell: that a person had no choice, and the scores between deals.
   */
  private void followBeats() {
    for (Optional<Beat> next = game.nextBeat(); next.isPresent(); next = game.nextBeat()) {
      Beat beat = next.get();
      if (beat.kind() == Beat.Kind.CHOOSE && !beat.text().isEmpty()) {
        printLog(game.view(), false);
        terminal.print(commentary.sentence(TextLine.of("  "), beat.text()));
      } else if (beat.kind() == Beat.Kind.END_ROUND && !beat.quick()) {
        printLog(game.view(), false);
        tell(sheet(game.view()));
        tell(List.of(TextLine.EMPTY));
      }
    }
  }

  /** Prints lines that everybody at this terminal may read. */
  private void tell(List<TextLine> lines) {
    terminal.print(lines);
    if (frontEnd.isAttended()) {
      handOvers.keep(lines);
    }
  }

  private List<TextLine> sheet(GameView now) {
    return now.sheet() == null ? List.of() : ScoreDrawing.sheet(now.sheet(), terminal.columns());
  }

  private List<TextLine> heading(int turn, PlayerId active) {
    return headsTurns ? commentary.heading(turn, active) : List.of();
  }

  /** After a rewind the log repeats moves that have been printed already, so those are skipped. */
  private void printLog(GameView now, boolean rewound) {
    List<LogLine> log = now.log();
    int first = log.size();
    while (first > 0 && log.get(first - 1).id() > lastLine) {
      first--;
    }
    for (LogLine line : log.subList(first, log.size())) {
      lastLine = line.id();
      if (line.kind() != LogLine.Kind.MOVE) {
        frontEnd.print(line.text());
      } else if (!rewound) {
        List<TextLine> heading = heading(line.turn(), line.active());
        if (headsTurns ? !heading.isEmpty() : line.turn() != lastTurn) {
          frontEnd.turnBegins();
        }
        lastTurn = line.turn();
        tell(heading);
        tell(commentary.sentence(TextLine.of("  "), line.text()));
      }
    }
  }

  private void printResult(GameView now, GameResult result) {
    drawn = now.table();
    terminal.print(drawing.lines(drawn, now.viewer()));
    terminal.print(sheet(now));
    Style style = result.outcome() == GameResult.Outcome.WIN ? Style.GOOD : Style.WARNING;
    terminal.print(List.of(TextLine.EMPTY, TextLine.of(result.sentence(), style)));
    terminal.print(ScoreDrawing.standings(result.standings()));
  }

  private void ask(GameView now, Question question) {
    TableSnapshot table = now.table();
    PlayerId viewer = question.player();
    handOvers.handShown(viewer);
    QuestionMenu asked = new QuestionMenu(question, table, game.pack(), terminal.columns());
    menu = asked;
    if (!table.equals(drawn)) {
      drawn = table;
      explainNewCards(table, viewer);
      terminal.print(heading(table.turn(), table.active()));
      terminal.print(
          asked.listsTheHand() ? drawing.sides(table, viewer) : drawing.lines(table, viewer));
    }
    await(
        terminal.ask(asked.menu()),
        item -> game.handle(new Intent.Choose(question.id(), asked.choice(item))));
  }

  private void offer(GameView now, ButtonPrompt offer) {
    List<Action> buttons =
        offer.buttons().stream().filter(button -> button.command() != Command.LEAVE).toList();
    if (offer.has(Command.SHOW_HAND)) {
      drawn = null;
      await(handOvers.passTo(now.side(), offer.headline()), entered -> press(Command.SHOW_HAND));
    } else if (offer.has(Command.DONE) && buttons.size() == 1) {
      // What has been printed stays on the screen, so there is nothing to wait for.
      terminal.execute(() -> press(Command.DONE));
    } else if (offer.has(Command.LEAVE) && buttons.isEmpty()) {
      terminal.execute(() -> press(Command.LEAVE));
    } else if (!buttons.isEmpty()) {
      menu(now.result() != null || offer.text().isEmpty() ? "" : offer.text() + ". ", buttons);
    }
  }

  /** Offers some buttons and Quit. A rematch is asked about as a yes or a no. */
  private void menu(String lead, List<Action> buttons) {
    Map<String, Runnable> items = new LinkedHashMap<>();
    boolean rematch = buttons.get(0).command() == Command.REMATCH;
    for (Action button : buttons) {
      items.put(items.isEmpty() && rematch ? "Yes" : button.label(), () -> press(button.command()));
      if (rematch) {
        items.putIfAbsent("No", terminal::stop);
      }
    }
    if (!rematch) {
      items.put("Quit", terminal::stop);
    }
    await(
        terminal.ask(rematch ? again() : lead + "What now?", List.copyOf(items.keySet())),
        index -> List.copyOf(items.values()).get(index).run());
  }

  private String again() {
    return switch (game.view().players().size()) {
      case 1 -> "Play again?";
      case 2 -> "Play again, with seats swapped?";
      default -> "Play again, with everybody one seat to the left?";
    };
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The callback only queues a task.
  private void await(CompletableFuture<Integer> asked, IntConsumer then) {
    reply = asked;
    asked.thenAccept(index -> terminal.execute(() -> then.accept(index)));
  }

  private void press(Command command) {
    game.handle(new Intent.Run(command));
  }

  /** A hand's cards are explained every time, and those on a board when they first appear. */
  private void explainNewCards(TableSnapshot table, PlayerId viewer) {
    table.cards(viewer, Zone.HAND).forEach(card -> explained.add(card.kind()));
    List<CardKind> fresh =
        table.piles().stream()
            .filter(pile -> pile.like() == Zone.BOARD)
            .flatMap(pile -> Stream.concat(pile.cards().stream(), pile.markers().stream()))
            .map(Card::kind)
            .filter(kind -> !explained.contains(kind))
            .toList();
    explained.addAll(fresh);
    terminal.print(drawing.legend("New on the table", fresh));
  }

  private void redraw() {
    GameView now = game.view();
    terminal.print(drawing.inFull(now.table(), now.viewer()));
    terminal.askAgain();
  }

  private void scores() {
    List<TextLine> lines = sheet(game.view());
    if (lines.isEmpty()) {
      terminal.notice("No round has ended yet.");
    }
    terminal.print(lines);
  }

  private void rules(String card) {
    List<TextLine> lines = card.isEmpty() ? faces.rules() : faces.named(card);
    if (lines.isEmpty()) {
      terminal.notice("No card is called \"" + card + "\". Type rules to see them all.");
    }
    terminal.print(lines);
    if (card.isEmpty()) {
      terminal.askAgain();
    }
  }

  private String hintLabel(GameView.Advice advice, GameView view) {
    return view.puzzle() == null
        ? "Hint: answer " + (menu == null ? 0 : menu.number(advice.answer())) + ". "
        : "Hint " + advice.step() + " of " + advice.steps() + ": ";
  }

  private static int adviceId(GameView view) {
    return view.advice() == null ? -1 : view.advice().id();
  }

  private static boolean changed(
      @Nullable GameView before, GameView now, Function<GameView, @Nullable Object> part) {
    return before == null || !Objects.equals(part.apply(before), part.apply(now));
  }
}
