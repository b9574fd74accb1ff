package quint.puzzles.internal.modes;

import static org.assertj.core.api.Assertions.assertThat;
import static quint.puzzles.internal.TestPuzzles.ABBEY;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.effects.Pack;
import quint.engine.CardKind;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Zone;
import quint.puzzles.internal.Constraints;
import quint.puzzles.internal.Generator;
import quint.puzzles.internal.Puzzle;
import quint.puzzles.internal.PuzzleInfo;
import quint.puzzles.internal.TestPuzzles;
import quint.saves.internal.GameFiles;

/**
 * The files and codes of the first release, which every later one must read as it did. Change the
 * code, never these values.
 */
class FirstReleaseTest {
  private static final Path FIXTURES = Path.of("../fixtures/1");

  private final PuzzleSupply supply = new PuzzleSupply(ABBEY, 0, Constraints.NONE);
  private final List<String> warnings = new CopyOnWriteArrayList<>();
  @TempDir Path home;

  @AfterEach
  void stop() {
    supply.close();
  }

  private PuzzleProgress unwritten(Path folder, Pack pack) {
    return new PuzzleProgress(folder, pack, write -> {}, warnings::add);
  }

  @Test
  void aPuzzleFileOpensAndItsCodeGivesTheSameTable() {
    Puzzle puzzle =
        Puzzle.of(new GameFiles(TestPuzzles.PACKS).open(FIXTURES.resolve("puzzle.yaml")));

    assertThat(puzzle.info())
        .isEqualTo(
            new PuzzleInfo(
                "Room", "A full board: something must go, même l'abbé.", 3, 47, "6J4-VWQ-3KK"));
    assertThat(puzzle.turns()).isEqualTo(2);
    assertThat(puzzle.table().row(Pile.of(PlayerId.PLAYER1, Zone.BOARD)))
        .hasToString("[abbot, cellarer, scribe, prior, novice]");
    assertThat(puzzle.solution().played())
        .extracting(CardKind::id)
        .containsExactly("almoner", "pilgrim");
    assertThat(CodeLookup.find("6J4-VWQ-3KK", ABBEY, TestPuzzles.PACKS).position().start())
        .isEqualTo(puzzle.position().start());
  }

  @Test
  void aProgressFileOpens() {
    PuzzleProgress progress = unwritten(FIXTURES, ABBEY);
    Campaign campaign = new Campaign(supply, progress);
    Daily daily = new Daily(supply, progress, LocalDate.of(2024, 1, 2));

    assertThat(IntStream.range(0, campaign.size()).filter(campaign::isSolved))
        .containsExactly(0, 1, 3, 7, 8);
    assertThat(campaign.next().join().info().code()).isEqualTo("28D-DXE-P66");
    assertThat(daily.status()).isEqualTo("2024-01-02, solved");
    assertThat(daily.streak()).isEqualTo(12);
    assertThat(new Race(supply, progress, () -> 0).best()).isEqualTo(7);
    assertThat(new Challenge(supply, progress).best()).isEqualTo(4);
    assertThat(
            new Race(supply, unwritten(FIXTURES, TestPuzzles.PACKS.load("feast")), () -> 0).best())
        .isEqualTo(3);
    assertThat(warnings).isEmpty();
  }

  @Test
  void aCodeOfATableFromARealGameOpens() {
    Pack pack =
        TestPuzzles.abbeyWith(
            "goal: {when: sum(my.board) >= 30, distance: 30 - sum(my.board)}",
            "tiers: [{turns: 1}]");

    assertThat(new Generator(pack, 0).withCode("2CM-D2V-AFB").map(Puzzle::turns)).contains(1);
  }

  @ParameterizedTest
  @CsvSource({"2024-01-01, 2BC-VNX-JH9", "2024-01-03, 4KC-QN3-HNG", "2024-01-04, 6JX-5B9-2T0"})
  void aDateGivesTheSameDailyPuzzle(LocalDate day, String code) {
    assertThat(new Daily(supply, unwritten(home, ABBEY), day).next().join().info().code())
        .isEqualTo(code);
  }

  @ParameterizedTest
  @Tag("slow")
  @CsvSource({"2024-01-05, 8GM-MCZ-99S", "2024-01-07, AVP-56A-Q5H"})
  void aDateLateInTheWeekDoesToo(LocalDate day, String code) {
    aDateGivesTheSameDailyPuzzle(day, code);
  }

  @Test
  @Tag("slow")
  void aNewPlayerGetsTheSameCampaign() {
    Campaign campaign = new Campaign(supply, unwritten(home, ABBEY));
    List<String> frozen =
        unwritten(FIXTURES, ABBEY)
            .get(done -> done.codes.values().stream().flatMap(List::stream).toList());

    assertThat(Stream.generate(() -> campaign.next().join().info().code()).limit(40))
        .containsExactlyElementsOf(frozen);
  }
}
