package quint.puzzles.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.effects.BadInput;
import quint.engine.Card;
import quint.engine.Match;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Winner;
import quint.engine.Zone;
import quint.puzzles.internal.modes.PuzzleHint;

class PuzzleTest {
  private static final String TABLE =
      """
      player1:
        board: [gardener, bellringer, cellarer]
        hand: [almoner, abbot, prior]
        deck: [pilgrim, scribe, novice]
      player2:
        board: [novice, novice=2]
      """;

  @TempDir Path folder;

  @Test
  void theNextDrawsAreFaceUpAndTheRestIsNot() throws IOException {
    Table table = TestPuzzles.puzzle(folder, TABLE).table();

    assertThat(table.cards(Pile.of(PlayerId.PLAYER1, Zone.DECK)).subList(0, 3))
        .extracting(Card::id)
        .containsExactly("pilgrim", "scribe", "?");
    assertThat(table.cards(Pile.of(PlayerId.PLAYER2, Zone.HAND))).allMatch(Card::isHidden);
  }

  @Test
  void theOpponentTakesNoTurnsAndTheGameEndsWithTheLastOne() throws IOException {
    Puzzle puzzle = TestPuzzles.puzzle(folder, TABLE + "puzzle: {turns: 3}");

    Transcript end = Match.play(puzzle.opening(), view -> 0, view -> 0);

    assertThat(puzzle.solution().moves()).hasSize(2);
    assertThat(end.table().result()).isEqualTo(Result.of(Winner.DRAW));
    assertThat(end.table().turn()).isEqualTo(3);
    assertThat(end.decisions())
        .filteredOn(decision -> decision.chooser() == PlayerId.PLAYER1)
        .extracting(Transcript.Decision::turn)
        .contains(1, 2, 3);
  }

  @Test
  void theOpponentGivesTheAnswerThatHurtsMost() throws IOException {
    Puzzle puzzle =
        TestPuzzles.puzzle(
            folder,
            """
            player1: {board: [novice, scribe, prior], hand: [almoner, pilgrim], deck: [abbot, cellarer]}
            player2: {board: [gardener, bellringer, pilgrim]}
            puzzle: {turns: 3}
            """);
    Transcript asked = puzzle.opening().answered(0).answered(1);

    assertThat(asked.game().askedPlayer()).isEqualTo(PlayerId.PLAYER2);
    assertThat(puzzle.opponentsAnswer(asked)).isEqualTo(2);
  }

  @Test
  void aWrittenPuzzleReadsBackWithItsAuthorsWords() throws IOException {
    Puzzle puzzle =
        TestPuzzles.puzzle(
            folder, TABLE + "Puzzle:\n  Title: \"Żółć: #1\"\n  note: Wait for it.\n");

    Puzzle again = TestPuzzles.puzzle(folder, puzzle.toYaml());

    assertThat(again.info()).isEqualTo(new PuzzleInfo("Żółć: #1", "Wait for it.", 0, 0, ""));
    assertThat(again.turns()).isEqualTo(2);
    assertThat(again.table()).isEqualTo(puzzle.table());
  }

  @Test
  void anImpossibleOrMisspeltPuzzleIsRefused() {
    assertThatThrownBy(() -> TestPuzzles.puzzle(folder, TABLE + "puzzle: {turns: 1}"))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("can't force a win within 1 turn");
    assertThatThrownBy(() -> TestPuzzles.puzzle(folder, TABLE + "puzzle: {turn: 2}"))
        .hasMessageContainingAll("mine.yaml:7:10", "turns");
  }

  @Test
  void hintsGrowPlainerAndAdmitWhenItIsLost() throws IOException {
    Puzzle puzzle = TestPuzzles.puzzle(folder, TABLE);

    List<PuzzleHint> hints = PuzzleHint.graded(puzzle, puzzle.opening());

    assertThat(hints)
        .extracting(PuzzleHint::text)
        .startsWith("Aim for 2 3 4 5 6.", "The card to play now is Almoner.");
    assertThat(hints.get(2).answers()).hasSize(2);
    assertThat(PuzzleHint.graded(puzzle, puzzle.opening().answered(0).answered(0)))
        .extracting(PuzzleHint::text)
        .containsExactly("It can't be won from here. Undo, or restart.");
  }
}
