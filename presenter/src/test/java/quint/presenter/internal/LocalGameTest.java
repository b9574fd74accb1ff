package quint.presenter.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.ai.Level;
import quint.effects.Pack;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Refusal;
import quint.engine.Strategy;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.presenter.internal.view.Action;
import quint.presenter.internal.view.Command;
import quint.presenter.internal.view.GameResult;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.Intent;
import quint.presenter.internal.view.LogLine;
import quint.presenter.internal.view.Preview;
import quint.presenter.internal.view.Question;
import quint.presenter.internal.view.SeatNote;
import quint.presenter.internal.view.TableSnapshot;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.saves.Saves;

/** Games on one machine, played through the presenter alone. */
class LocalGameTest {
  private static final SavedSeat CLASSIC = SavedSeat.computer("classic", 1, 1);
  private static final String TABLE =
      """
      player1: {board: [bellringer, cellarer], hand: [gardener, pilgrim, almoner]}
      player2: {board: [novice, prior], hand: [pilgrim, pilgrim, abbot]}
      """;

  private final Pack abbey = FakeFrontEnd.PACKS.load("abbey");
  private FakeFrontEnd screen;

  @BeforeEach
  void sitDown(@TempDir Path home) {
    screen = new FakeFrontEnd(home);
  }

  @AfterEach
  void leave() {
    Optional.ofNullable(screen.game).ifPresent(GamePresenter::close);
  }

  @Test
  void aWholeGameIsPlayedSavedRecordedAndFollowedByARematch() {
    SavedSeat random = SavedSeat.computer("random", 0, 1);
    LocalGame.deal(new SaveHeader(abbey, SavedSeat.human(""), random), 1).start(screen);
    Strategy mind = Level.CLASSIC.strategy(1);
    GameView view = screen.settle();
    while (view.question() != null) {
      view = screen.choose(mind.choose(screen.game.transcript().game().view(PlayerId.PLAYER1)));
    }
    Transcript played = screen.game.transcript();

    assertThat(view.result().sentence())
        .isEqualTo("You win on turn " + played.table().turn() + "!");
    assertThat(view.offer().buttons())
        .map(Action::label)
        .containsExactly("Play again", "Next: Easy", "Leave");
    assertThat(screen.beats.get(screen.beats.size() - 1).goal()).isEqualTo(PlayerId.PLAYER1);
    assertThat(screen.said).containsExactly("WIN against random");
    Path autosave = screen.autosaves().files().get(0);
    assertThat(new Saves(FakeFrontEnd.PACKS).read(autosave).transcript().events())
        .isEqualTo(played.events());

    assertThat(screen.run(Command.REMATCH).players())
        .map(GameView.PlayerView::name)
        .containsExactly("Random", "You");
  }

  @Test
  void goingBackTakesMovesOutOfTheLogButLeavesChat() {
    screen.play(TABLE, CLASSIC);
    screen.choose(0, 0);
    screen.game.log(LogLine.Kind.CHAT, "Bo: nice");
    assertThat(screen.log()).containsExactly("You play Gardener left of Bellringer", "Bo: nice");

    screen.run(Command.TAKE_BACK);
    assertThat(screen.log()).containsExactly("Bo: nice");
    screen.run(Command.UNDO);
    screen.choose(1, 2);
    assertThat(screen.log()).startsWith("Bo: nice", "You play Pilgrim right of Cellarer");
  }

  @Test
  void undoGoesBackAWholeMoveAndRedoTellsItAgain() {
    Question first = screen.play(TABLE, CLASSIC).question();
    TableSnapshot played = screen.choose(1, 2).table();
    List<String> told = screen.log();

    assertThat(screen.run(Command.UNDO).question().choices()).isEqualTo(first.choices());
    assertThat(screen.game.view().allows(Command.UNDO)).isFalse();
    assertThat(screen.run(Command.REDO).table()).isEqualTo(played);
    assertThat(screen.log()).isEqualTo(told);
  }

  @Test
  void anAnswerToAnEarlierQuestionOrOutOfRangeChangesNothing() {
    int first = screen.play(TABLE, CLASSIC).question().id();
    GameView now = screen.choose(0);

    assertThat(screen.game.handle(new Intent.Choose(first, 1))).isFalse();
    assertThat(screen.game.handle(new Intent.Choose(now.question().id(), 3))).isFalse();
    assertThat(screen.game.handle(new Intent.Choose(now.question().id(), -1))).isFalse();
    assertThat(screen.game.handle(new Intent.Run(Command.REMATCH))).isFalse();
    assertThat(screen.settle()).isEqualTo(now);
  }

  @Test
  void pointingPreviewsAChoiceAndAnotherCardCanBeSelectedInstead() {
    screen.play(TABLE, CLASSIC);
    screen.choose(0);
    assertThat(
            screen.game.handle(
                new Intent.Reselect(new Place(Pile.of(PlayerId.PLAYER1, Zone.HAND), 1))))
        .isTrue();
    screen.settle();
    screen.game.handle(new Intent.Point(2));

    Preview preview = screen.game.view().preview();
    assertThat(preview.placed().id()).isEqualTo("pilgrim");
    assertThat(preview.notes())
        .isEqualTo(Map.of(PlayerId.PLAYER1, SeatNote.plain("Becomes  3  4  5")));
  }

  @Test
  void aHintPointsOutEachAnswerOfAWinningMove() {
    screen.play(
        "player1: {board: [cellarer, almoner, pilgrim, scribe], hand: [abbot, bellringer, prior]}",
        CLASSIC);
    GameView view = screen.run(Command.HINT);
    assertThat(view.advice().text()).endsWith("It wins the game.");
    while (view.question() != null) {
      view = screen.choose(view.advice().answer());
    }
    assertThat(view.result().outcome()).isEqualTo(GameResult.Outcome.WIN);
    assertThat(view.advice()).isNull();
  }

  @Test
  void twoPeopleSeeNeitherHandUntilTheNextAsksForTheirs() {
    GameView view = screen.play(TABLE, SavedSeat.human("Bo"));
    assertThat(handsInSight(view)).isEmpty();
    assertThat(handsInSight(screen.run(Command.SHOW_HAND))).containsExactly(PlayerId.PLAYER1);

    view = screen.choose(1, 0);
    assertThat(view.offer().headline()).isEqualTo("Bo");
    assertThat(handsInSight(view)).isEmpty();
    assertThat(handsInSight(screen.run(Command.SHOW_HAND))).containsExactly(PlayerId.PLAYER2);
    assertThat(screen.run(Command.RESIGN).result().sentence())
        .isEqualTo("Player 1 wins on turn 2, by resignation.");
  }

  @ParameterizedTest
  @CsvSource({"wizard, 1, \"wizard\"", "expert, 5000, effort", "bot-classic, 1, never starts one"})
  void aComputerThatThisVersionCannotPlayIsRefused(String kind, double effort, String named) {
    SaveHeader seats =
        new SaveHeader(abbey, SavedSeat.human(""), SavedSeat.computer(kind, 1, effort));

    assertThatThrownBy(() -> LocalGame.deal(seats).start(screen))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(named);
  }

  private static List<PlayerId> handsInSight(GameView view) {
    return PlayerId.first(2).stream()
        .filter(
            player ->
                view.table().cards(player, Zone.HAND).stream().anyMatch(card -> !card.isHidden()))
        .toList();
  }

  @Test
  void aTaskThatWaitsForTheTableRunsOnlyAfterTheFrontEndHasDrawn() {
    screen.play(TABLE, CLASSIC);
    List<String> order = new ArrayList<>();
    screen.game.onChange(
        () -> {
          if (order.isEmpty()) {
            order.add("drawing");
            screen.game.setBanner("A widget that takes the focus updates the game again.");
            order.add("drawn");
          }
        });

    screen.game.whenShown(() -> order.add("task"));
    screen.settle();

    assertThat(order).containsExactly("drawing", "drawn", "task");
  }
}
