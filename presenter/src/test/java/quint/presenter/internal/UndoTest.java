package quint.presenter.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import quint.ai.Level;
import quint.engine.Answer;
import quint.engine.Event;
import quint.engine.Match;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.Transcript;
import quint.engine.Winner;
import quint.engine.Zone;

class UndoTest {
  private static final Transcript GAME =
      Match.play(
          Transcript.newGame(FakeFrontEnd.PACKS.load("abbey").rules(), 4),
          Level.CLASSIC.strategy(1),
          Level.RANDOM.strategy(2));

  /** Where each of player 1's moves begins. Choosing a slot only ends one. */
  private static final List<Transcript.Decision> MINE =
      GAME.decisions().stream()
          .filter(decision -> decision.chooser() == PlayerId.PLAYER1)
          .filter(
              decision ->
                  !(GAME.upTo(decision.at()).game().prompt().answers().get(0)
                      instanceof Answer.Slot))
          .toList();

  private final Undo undo = new Undo(Set.of(PlayerId.PLAYER1), 0);

  @Test
  void undoStepsBackThroughAPersonsMovesAndRedoReturns() {
    Transcript now = GAME;
    for (int at = MINE.size() - 1; at >= 0; at--) {
      now = undo.undo(now).orElseThrow();
      assertThat(now.events()).hasSize(MINE.get(at).at());
    }
    assertThat(undo.canUndo(now.events())).isFalse();

    for (int at = 1; at < MINE.size(); at++) {
      now = undo.redo(now).orElseThrow();
      assertThat(now.events()).hasSize(MINE.get(at).at());
    }
    assertThat(undo.redo(now).orElseThrow().events()).isEqualTo(GAME.events());
    assertThat(undo.canRedo(GAME.events())).isFalse();
  }

  @Test
  void anotherAnswerEndsRedoButTheSameOneDoesNot() {
    Transcript back = undo.undo(undo.undo(GAME).orElseThrow()).orElseThrow();
    int given = MINE.get(MINE.size() - 2).answer();

    assertThat(undo.canRedo(back.answered(given).events())).isTrue();
    assertThat(undo.canRedo(back.answered(given == 0 ? 1 : 0).events())).isFalse();
  }

  @Test
  void undoingCannotRerollAReshuffle() {
    Transcript start =
        FakeFrontEnd.position(
                "{whole: true, player1: {hand: [pilgrim, pilgrim], discard: [novice, gardener, scribe, prior, abbot]}, player2: {hand: [abbot, prior]}}")
            .transcript();
    Transcript first = start.answered(0);
    Transcript second = undo.undo(first).orElseThrow().answered(1);

    assertThat(first.table().cards(Pile.of(PlayerId.PLAYER1, Zone.DECK))).hasSize(3);
    assertThat(second.table()).isEqualTo(first.table());
  }

  @Test
  void aResignationCanBeTakenBack() {
    Transcript unfinished = GAME.upTo(MINE.get(2).at());
    Transcript resigned =
        unfinished.followedBy(
            List.of(new Event.EndGame(Result.of(Winner.PLAYER2), Event.Ending.RESIGNED)));

    assertThat(undo.undo(resigned).orElseThrow().events()).isEqualTo(unfinished.events());
  }
}
