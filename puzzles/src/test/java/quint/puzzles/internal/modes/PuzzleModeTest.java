package quint.puzzles.internal.modes;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.puzzles.internal.Constraints;
import quint.puzzles.internal.Generator;
import quint.puzzles.internal.Puzzle;
import quint.puzzles.internal.PuzzleInfo;
import quint.puzzles.internal.TestPuzzles;
import quint.puzzles.internal.Tier;

class PuzzleModeTest {
  private static final Pack PACK =
      TestPuzzles.abbeyWith(
          "",
          "tiers: [{name: One, lesson: First., adds: change}, {name: Two, lesson: Second., adds: reorder}]");

  private final PuzzleSupply supply = new PuzzleSupply(PACK, 1, Constraints.NONE);
  private final List<String> warnings = new CopyOnWriteArrayList<>();

  @TempDir Path home;

  @AfterEach
  void stop() {
    supply.close();
  }

  private PuzzleProgress progress() {
    return new PuzzleProgress(home, PACK, Runnable::run, warnings::add);
  }

  private static List<PuzzleInfo> solve(PuzzleMode mode, int count) {
    List<PuzzleInfo> labels = new ArrayList<>();
    while (labels.size() < count) {
      labels.add(mode.next().join().info());
      mode.shown();
      mode.solved();
    }
    return labels;
  }

  private static Puzzle miss(PuzzleMode mode) {
    Puzzle puzzle = mode.next().join();
    mode.missed();
    return puzzle;
  }

  /** Solves the day's puzzle after so many failures. */
  private static PuzzleMode.Reward solveDaily(Daily daily, int failures) {
    PuzzleRound round = new PuzzleRound(daily, daily.next().join());
    IntStream.range(0, failures).forEach(failure -> round.tryAgain());
    round.ended(round.puzzle().solved());
    return daily.reward(round).orElseThrow();
  }

  @Test
  void aRaceListsItsMissesAndOffersThemAgain() {
    Race race = new Race(supply, progress(), () -> 0);
    solve(race, 1);
    Puzzle missed = miss(race);
    solve(race, 2);
    assertThat(race.status()).isEqualTo("3 solved, 1 missed");
    assertThat(race.summary().lines())
        .endsWith(
            "You missed:",
            "Puzzle 2, from "
                + FreshRows.row(PACK, missed.table())
                + ", code "
                + missed.info().code());
    PuzzleMode again = race.misses().orElseThrow();
    assertThat(again.next().join()).isSameAs(missed);
    assertThat(again.isOver()).isTrue();
  }

  @Test
  void aContestRepeatsNoRowOfALessonOfTheCampaignOrOfItsOwn() {
    Pack abbey = new Packs().load("abbey");
    Tier first = Tier.of(abbey).get(0);
    Generator generator = new Generator(abbey, 1);
    Function<Puzzle, String> row = puzzle -> FreshRows.row(abbey, puzzle.table());
    List<Puzzle> campaign = Campaign.puzzles(abbey, first);
    List<Puzzle> unfiltered = Stream.generate(() -> generator.next(first)).limit(6).toList();
    assertThat(unfiltered).map(row).containsAnyElementsOf(campaign.stream().map(row).toList());
    Puzzle lesson =
        unfiltered.stream()
            .filter(puzzle -> !campaign.stream().map(row).toList().contains(row.apply(puzzle)))
            .findFirst()
            .orElseThrow();
    try (PuzzleSupply fresh = PuzzleSupply.forContests(abbey, 1, () -> List.of(lesson.table()))) {
      assertThat(Stream.generate(() -> fresh.take(1).join()).limit(6))
          .map(row)
          .doesNotHaveDuplicates()
          .doesNotContain(row.apply(lesson))
          .doesNotContainAnyElementsOf(campaign.stream().map(row).toList());
    }
  }

  @Test
  void theCampaignClimbsThroughItsTiersAndKeepsItsProgress() {
    Campaign first = new Campaign(supply, progress());
    List<PuzzleInfo> labels = solve(first, 3);
    assertThat(first.isOpen(Campaign.PER_TIER)).isFalse();
    PuzzleInfo fourth = first.next().join().info();

    Campaign resumed = new Campaign(supply, progress());
    labels.addAll(solve(resumed, 5));
    assertThat(labels.get(3)).isEqualTo(fourth);
    assertThat(labels).extracting(PuzzleInfo::difficulty).isSorted();
    assertThat(resumed.lesson()).isEmpty();
    assertThat(resumed.isOpen(Campaign.PER_TIER)).isTrue();
    assertThat(solve(resumed, 1).get(0).tier()).isEqualTo(2);
    assertThat(resumed.lesson()).isEqualTo("Second.");
    solve(resumed, 7);
    assertThat(resumed.isOver()).isTrue();
    assertThat(resumed.summary()).contains("whole campaign");
  }

  @Test
  void aRaceEndsAfterThreeMinutesAndKeepsTheBestScore() {
    AtomicLong now = new AtomicLong(-5);
    Race race = new Race(supply, progress(), now::get);
    solve(race, 2);
    now.addAndGet(Duration.ofSeconds(179).toNanos());
    assertThat(Race.clock(race.timeLeft().orElseThrow())).isEqualTo("0:01");
    assertThat(race.isOver()).isFalse();

    now.addAndGet(Duration.ofSeconds(1).toNanos());
    race.solved();

    assertThat(race.isOver()).isTrue();
    assertThat(race.summary()).isEqualTo("Time is up. You solved 2, a new best!");
    assertThat(new Race(supply, progress(), now::get).best()).isEqualTo(2);
  }

  @Test
  void aChallengeGetsHarderUntilTheThirdMiss() {
    Challenge challenge = new Challenge(supply, progress());
    assertThat(solve(challenge, 4)).extracting(PuzzleInfo::tier).containsExactly(1, 1, 1, 2);
    miss(challenge);
    miss(challenge);
    assertThat(challenge.isOver()).isFalse();
    miss(challenge);
    assertThat(challenge.isOver()).isTrue();

    Challenge worse = new Challenge(supply, progress());
    solve(worse, 1);
    assertThat(worse.summary()).endsWith("You solved 1. Your best is 4.");
  }

  @Test
  void theDailyPuzzleDependsOnTheDateAloneAndCountsAStreak() {
    LocalDate monday = LocalDate.of(2024, 1, 1);
    PuzzleInfo first = solve(new Daily(supply, progress(), monday), 1).get(0);
    Daily tuesday = new Daily(supply, progress(), monday.plusDays(1));
    Daily sunday = new Daily(supply, progress(), monday.plusDays(6));

    try (PuzzleSupply other = new PuzzleSupply(PACK, 2, Constraints.NONE)) {
      assertThat(new Daily(other, progress(), monday).next().join().info()).isEqualTo(first);
    }
    assertThat(tuesday.lesson()).isEqualTo("Solve it to make it 2 days in a row.");
    String code = tuesday.next().join().info().code();
    assertThat(code).isNotEqualTo(first.code());
    assertThat(solveDaily(tuesday, 1).share())
        .isEqualTo(
            "Quint daily 2024-01-02 (Variant): solved in 2 tries, no hints. 2 days in a row! Code "
                + code);
    assertThat(solveDaily(tuesday, 0).share()).contains("(Variant): solved. 2 days in a row!");
    assertThat(tuesday.streak()).isEqualTo(2);
    assertThat(sunday.next().join().info().tier()).isEqualTo(2);
    assertThat(solveDaily(sunday, 0).notes()).startsWith("Your streak has begun!");
  }

  @Test
  void theSupplyGivesASeedsPuzzlesInOrder() {
    Generator generator = new Generator(PACK, 1);
    Tier tier = generator.tiers().get(0);

    assertThat(solve(new Endless(supply, tier), 5))
        .isEqualTo(Stream.generate(() -> generator.next(tier).info()).limit(5).toList());
  }
}
