package quint.puzzles.internal.modes;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.effects.Pack;
import quint.puzzles.internal.Constraints;
import quint.puzzles.internal.Generator;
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
    challenge.missed();
    challenge.missed();
    assertThat(challenge.isOver()).isFalse();
    challenge.missed();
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
    assertThat(solve(tuesday, 1)).doesNotContain(first);
    assertThat(tuesday.summary()).startsWith("2 days in a row.");
    assertThat(solve(sunday, 1).get(0).tier()).isEqualTo(2);
    assertThat(sunday.summary()).doesNotContain("in a row");
  }

  @Test
  void theSupplyGivesASeedsPuzzlesInOrder() {
    Generator generator = new Generator(PACK, 1);
    Tier tier = generator.tiers().get(0);

    assertThat(solve(new Endless(supply, tier), 5))
        .isEqualTo(Stream.generate(() -> generator.next(tier).info()).limit(5).toList());
  }
}
