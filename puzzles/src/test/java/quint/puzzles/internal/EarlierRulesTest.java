package quint.puzzles.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.saves.internal.GameFiles;

/** A puzzle that was made under the first revision of the rules opens by its code and its file. */
class EarlierRulesTest {
  private static final Pack BROADSIDE = new Packs().load("broadside");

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
  void aCodeOfTheFirstReleaseGetsTheFirstEditionOfItsPack() {
    Puzzle puzzle = new Generator(BROADSIDE, 0).withCode("2DN-JDZ-AB2").orElseThrow();

    assertThat(puzzle.toYaml())
        .startsWith("format: 1\npack: broadside\n")
        .contains(
            "seed: 530033",
            "hand: [gunner, parrot, boarders, round-shot]",
            "difficulty: 20",
            "\"2DN-JDZ-AB2\"");
  }

  @Test
  void aPuzzleOfTheSecondReleaseOpensAndItsCodeGivesTheSameTable() {
    Puzzle puzzle =
        Puzzle.of(new GameFiles(TestPuzzles.PACKS).open(Path.of("../fixtures/2/puzzle.yaml")));

    assertThat(puzzle.turns()).isOne();
    assertThat(
            new Generator(BROADSIDE, 0).withCode("2E6-Z3C-K38-2").orElseThrow().position().start())
        .isEqualTo(puzzle.position().start());
  }

  @Test
  void aCodeForTheSecondEditionSaysSo() {
    Generator generator = new Generator(BROADSIDE, 1);
    Puzzle made = generator.next(generator.tiers().get(0));

    assertThat(made.info().code()).matches("...-...-...-2");
    assertThat(generator.withCode(made.info().code()).orElseThrow().toYaml())
        .isEqualTo(made.toYaml())
        .startsWith("format: 2");
    assertThat(new Generator(BROADSIDE.underRevision(1), 1).withCode(made.info().code())).isEmpty();
  }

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
    assertThatThrownBy(
            () ->
                TestPuzzles.puzzle(
                    folder, made.toYaml().replace("format: 1\nactive", "format: 2\nactive")))
        .hasMessageContaining("can't force a win");
  }
}
