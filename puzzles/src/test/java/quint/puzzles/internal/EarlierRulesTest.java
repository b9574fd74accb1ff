package quint.puzzles.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.effects.Pack;

/** A puzzle that was made under the first revision of the rules opens by its code and its file. */
class EarlierRulesTest {
  /** Only under the first revision does the fuse stay at 0, so that the goal is checked. */
  private static final Pack PACK =
      TestPuzzles.abbeyWith(
          """
          turn:
            - make-room
            - play-a-card
            - change-value: {card: my.fuse, by: 2}
            - {if: my.fuse == 0, then: [check-goal]}
            - refill-hand
          cards:
            fuse:
              counter: true
              value: 0
              values: [0, 9]
              triggers:
                - before: value-changes
                  card: this
                  do: [cancel, change-value: {by: event.amount - 1}]
          """,
          "tiers: [{name: Bend, adds: [change], turns: 1}]");

  @Test
  void aPuzzleThatOnlyTheFirstRevisionSolvesIsPlayedUnderIt(@TempDir Path folder)
      throws IOException {
    Generator first = new Generator(PACK.underRevision(1), 1);
    Puzzle made = first.next(first.tiers().get(0));
    Puzzle byCode = new Generator(PACK, 0).withCode(made.info().code()).orElseThrow();
    Puzzle byFile = TestPuzzles.puzzle(folder, made.toYaml());

    assertThat(byCode.solved().events()).isEqualTo(made.solved().events());
    assertThat(byCode.pack().rules().revision()).isEqualTo(1);
    assertThat(byFile.solved().events()).isEqualTo(made.solved().events());
    assertThat(byFile.pack().rules().revision()).isEqualTo(1);
  }
}
