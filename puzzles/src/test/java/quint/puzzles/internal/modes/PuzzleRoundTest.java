package quint.puzzles.internal.modes;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.engine.Transcript;
import quint.puzzles.internal.Puzzle;
import quint.puzzles.internal.TestPuzzles;

class PuzzleRoundTest {
  private Puzzle puzzle;
  private PuzzleRound round;

  @BeforeEach
  void begin(@TempDir Path folder) throws IOException {
    puzzle =
        TestPuzzles.puzzle(
            folder,
            "player1: {board: [gardener, bellringer, cellarer], hand: [almoner, abbot, prior], deck: [pilgrim, scribe]}");
    round = new PuzzleRound(SinglePuzzle.of(puzzle), puzzle);
  }

  private String hint(Transcript attempt) {
    List<PuzzleHint> hints = PuzzleHint.graded(puzzle, attempt);
    return hints.get(round.nextHint(attempt, hints)).text();
  }

  @Test
  void beingToldThatItIsLostUsesUpNoHint() {
    assertThat(hint(puzzle.opening().answered(0).answered(0))).startsWith("It can't be won");
    assertThat(hint(puzzle.opening())).isEqualTo("Aim for 2 3 4 5 6.");
  }

  @Test
  void eachTurnsHintsStartAgainAtItsCard() {
    Transcript opening = puzzle.opening();

    assertThat(
            Stream.of(opening, opening, opening, opening, opening.answered(0).answered(3))
                .map(this::hint))
        .containsExactly(
            "Aim for 2 3 4 5 6.",
            "The card to play now is Almoner.",
            "Play Almoner right of Cellarer.",
            "Play Almoner right of Cellarer.",
            "The card to play now is Pilgrim.");
  }

  @Test
  void runningOutOfTurnsLeavesAnotherAttempt() {
    assertThat(round.ended(puzzle.opening().answered(0).answered(0).answered(2).answered(0)))
        .isEqualTo(PuzzleRound.Ending.OUT_OF_TURNS);
    assertThat(round.mode().isOver()).isFalse();
    assertThat(round.ended(puzzle.solved())).isEqualTo(PuzzleRound.Ending.SOLVED);
    assertThat(round.mode().isOver()).isTrue();
  }
}
