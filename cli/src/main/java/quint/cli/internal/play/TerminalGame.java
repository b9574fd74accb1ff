package quint.cli.internal.play;

import java.util.ArrayList;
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
import quint.cli.internal.drawing.TableDrawing;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.PlayerId;
import quint.engine.Zone;
import quint.engine.text.Narrator;
import quint.presenter.internal.GamePresenter;
import quint.presenter.internal.view.Action;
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
  private final List<TextLine> sinceHandOver = new ArrayList<>();
  private final Set<CardKind> explained = new HashSet<>();
  private CompletableFuture<Integer> reply = new CompletableFuture<>();
  private @Nullable GameView view;
  private @Nullable TableSnapshot drawn;
  private int lastLine;
  private boolean handShown;

  /** {@code first} if no game came before it in this terminal. */
  TerminalGame(TerminalFrontEnd frontEnd, GamePresenter game, boolean first) {
    this.frontEnd = frontEnd;
    this.game = game;
    terminal = frontEnd.terminal();
    List<GameView.PlayerView> players = game.view().players();
    Narrator names = new Narrator(players.get(0).name(), players.get(1).name());
    drawing = new TableDrawing(game.pack(), names, terminal.columns());
    faces = new CardFaces(game.pack(), terminal.columns());
    commentary = new Commentary(names, terminal.columns());
    terminal.addWord("table", "draw the table again", rest -> redraw());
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
      game.caughtUp();
      return;
    }
    GameView before = view;
    view = now;
    boolean rewound = changed(before, now, GameView::rewinds);
    if (rewound) {
      sinceHandOver.clear();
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
        List<TextLine> lines = new ArrayList<>(commentary.heading(line.turn(), line.active()));
        if (!lines.isEmpty()) {
          frontEnd.turnBegins();
        }
        lines.addAll(commentary.sentence(TextLine.of("  "), line.text()));
        terminal.print(lines);
        if (now.players().stream().allMatch(GameView.PlayerView::here) && frontEnd.isAttended()) {
          sinceHandOver.addAll(lines);
        }
      }
    }
  }

  private void printResult(GameView now, GameResult result) {
    drawn = now.table();
    terminal.print(drawing.lines(drawn, now.viewer()));
    Style style = result.outcome() == GameResult.Outcome.WIN ? Style.GOOD : Style.WARNING;
    terminal.print(List.of(TextLine.EMPTY, TextLine.of(result.sentence(), style)));
  }

  private void ask(GameView now, Question question) {
    TableSnapshot table = now.table();
    PlayerId viewer = question.player();
    handShown = true;
    if (!table.equals(drawn)) {
      drawn = table;
      explainNewCards(table, viewer);
      terminal.print(commentary.heading(table.turn(), table.active()));
      terminal.print(
          QuestionMenu.listsTheHand(question, table)
              ? drawing.sides(table, viewer)
              : drawing.lines(table, viewer));
    }
    await(
        terminal.ask(QuestionMenu.of(question, faces)),
        choice -> game.handle(new Intent.Choose(question.id(), choice)));
  }

  private void offer(GameView now, ButtonPrompt offer) {
    List<Action> buttons =
        offer.buttons().stream().filter(button -> button.command() != Command.LEAVE).toList();
    if (offer.has(Command.SHOW_HAND)) {
      handOver(offer.headline());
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
        terminal.ask(
            rematch ? "Play again, with seats swapped?" : lead + "What now?",
            List.copyOf(items.keySet())),
        index -> List.copyOf(items.values()).get(index).run());
  }

  private void handOver(String next) {
    if (handShown) {
      terminal.clear();
      terminal.print(List.copyOf(sinceHandOver));
    }
    sinceHandOver.clear();
    handShown = false;
    drawn = null;
    await(
        terminal.pause(next + ", press Enter when only you can see the screen."),
        entered -> press(Command.SHOW_HAND));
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
            .filter(pile -> pile.id().is(Zone.BOARD))
            .flatMap(pile -> Stream.concat(pile.cards().stream(), pile.markers().stream()))
            .map(Card::kind)
            .filter(kind -> !explained.contains(kind))
            .toList();
    explained.addAll(fresh);
    terminal.print(drawing.legend("New on the table", fresh));
  }

  private void redraw() {
    GameView now = game.view();
    terminal.print(drawing.lines(now.table(), now.viewer()));
    terminal.askAgain();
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

  private static String hintLabel(GameView.Advice advice, GameView view) {
    return view.puzzle() == null
        ? "Hint: answer " + (advice.answer() + 1) + ". "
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
