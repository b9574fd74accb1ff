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
import quint.cli.internal.drawing.CardLabels;
import quint.cli.internal.drawing.ScoreDrawing;
import quint.cli.internal.drawing.TableDrawing;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.PileRule;
import quint.engine.PlayerId;
import quint.engine.Zone;
import quint.engine.internal.CardStateText;
import quint.engine.text.Narrator;
import quint.presenter.internal.GamePresenter;
import quint.presenter.internal.ScoreKeeper;
import quint.presenter.internal.view.Action;
import quint.presenter.internal.view.ButtonPrompt;
import quint.presenter.internal.view.Command;
import quint.presenter.internal.view.GameResult;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.Intent;
import quint.presenter.internal.view.Question;
import quint.presenter.internal.view.TableSnapshot;

/** Prints whatever is new in one game's view, and asks its questions as numbered menus. */
final class TerminalGame {
  private final TerminalFrontEnd frontEnd;
  private final Terminal terminal;
  private final GamePresenter game;
  private final TableDrawing drawing;
  private final CardLabels faces;
  private final TerminalLog log;
  private final HandOvers handOvers;

  private final Set<CardKind> explained = new HashSet<>();
  private final Set<CardNumber> reminded = new HashSet<>();
  private CompletableFuture<Integer> reply = new CompletableFuture<>();
  private @Nullable GameView view;
  private @Nullable TableSnapshot drawn;

  private @Nullable PlayerId drawnFor;
  private boolean drawnForAnAction;
  private @Nullable QuestionMenu menu;

  /** {@code first} if no game came before it in this terminal. */
  TerminalGame(TerminalFrontEnd frontEnd, GamePresenter game, boolean first) {
    this.frontEnd = frontEnd;
    this.game = game;
    terminal = frontEnd.terminal();
    List<GameView.PlayerView> players = game.view().players();
    Narrator names = new Narrator(players.stream().map(GameView.PlayerView::name).toList());

    handOvers = new HandOvers(terminal);
    drawing = new TableDrawing(game.pack(), names, terminal.columns());
    faces = new CardLabels(game.pack(), terminal.columns());
    log = new TerminalLog(frontEnd, game, names, handOvers);
    terminal.addWord("table", "draw the table again", rest -> redraw());
    if (ScoreKeeper.keepsScore(game.pack().rules())) {
      terminal.addWord("scores", "show the score sheet", rest -> scores());
    }
    terminal.addWord(
        "rules [CARD]",
        "read the rules, or one card" + (hasCardState() ? " or keyword" : ""),
        this::rules);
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
      log.followBeats();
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
    log.print(now, rewound);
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

  private void printResult(GameView now, GameResult result) {
    drawn = now.table();
    terminal.print(drawing.lines(drawn, now.viewer()));
    terminal.print(log.sheet(now));
    Style style = result.outcome() == GameResult.Outcome.WIN ? Style.GOOD : Style.WARNING;
    terminal.print(List.of(TextLine.EMPTY, TextLine.of(result.sentence(), style)));
    terminal.print(ScoreDrawing.standings(result.standings()));
    GameResult.Payoff payoff = result.payoff();
    if (payoff != null) {
      payoff
          .notes()
          .forEach(
              note ->
                  terminal.print(
                      TextLine.EMPTY.thenWrapped(note, Style.PLAIN, terminal.columns())));
      if (!payoff.share().isEmpty()) {
        // Not wrapped, so that it is copied as one line.
        terminal.print(List.of(TextLine.of("To share:", Style.FAINT), TextLine.of(payoff.share())));
      }
    }
  }

  private void ask(GameView now, Question question) {
    TableSnapshot table = now.table();
    PlayerId viewer = question.player();
    handOvers.handShown(viewer);
    QuestionMenu asked = new QuestionMenu(question, table, game.pack(), terminal.columns());
    menu = asked;
    boolean shared = now.players().stream().filter(GameView.PlayerView::here).count() > 1;
    // A card's own questions show its numbers, so the table can wait for the next action.
    boolean waits =
        hasCardState()
            && question.ending() < 0
            && drawn != null
            && drawn.turn() == table.turn()
            && viewer == drawnFor
            && drawnForAnAction;
    if (!table.equals(drawn) && !waits) {
      drawnFor = viewer;
      drawnForAnAction = question.ending() >= 0;
      drawn = table;
      explainNewCards(table, viewer);
      terminal.print(log.heading(table.turn(), table.active()));
      terminal.print(
          asked.listsTheHand() ? drawing.sides(table, viewer) : drawing.lines(table, viewer));
    }
    await(
        terminal.ask(asked.menu(shared ? now.player(viewer).name() : "")),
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
            .filter(pile -> pile.like() == Zone.BOARD || pile.id().name().equals(PileRule.PLAYING))
            .flatMap(pile -> Stream.concat(pile.cards().stream(), pile.markers().stream()))
            .map(Card::kind)
            .filter(kind -> !explained.contains(kind))
            .toList();
    explained.addAll(fresh);
    terminal.print(drawing.legend("New on the table", fresh));
    terminal.print(
        CardLabels.headed(
            "Keywords",
            faces.reminders(
                number ->
                    number.role() == CardNumber.Role.KEYWORD
                        && explained.stream().anyMatch(kind -> CardLabels.names(kind, number))
                        && reminded.add(number))));
  }

  private boolean hasCardState() {
    return CardStateText.isUsedBy(game.pack().rules().components());
  }

  private void redraw() {
    GameView now = game.view();
    terminal.print(drawing.inFull(now.table(), now.viewer()));
    terminal.askAgain();
  }

  private void scores() {
    List<TextLine> lines = log.sheet(game.view());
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
