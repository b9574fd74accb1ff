package quint.studio.internal.balance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.ai.Computer;
import quint.ai.Level;
import quint.ai.Pairing;
import quint.effects.Packs;
import quint.engine.Components;
import quint.engine.Dice;

class StatisticsTest {
  private static final Components BOX = new Packs().load("abbey").rules().components();
  private static final Measure SHARE = Measure.of(Measure.Kind.PLAYED_WHEN_HELD, "ace");

  /** The expected ends are Wilson's, worked out from its closed form. */
  @ParameterizedTest
  @CsvSource({
    "50, 100, 0.4038, 0.5962",
    "0, 20, 0, 0.1611",
    "20, 20, 0.8389, 1",
    "1, 10, 0.0179, 0.4042"
  })
  void aShareOfGamesGetsWilsonsInterval(int count, int games, double low, double high) {
    MeasureTotals sums = new MeasureTotals();
    IntStream.range(0, games)
        .forEach(game -> sums.add(new GameCounts.Share(game < count ? 1 : 0, 1)));
    assertThat(sums.figure(SHARE).low()).isCloseTo(low, within(1e-4));
    assertThat(sums.figure(SHARE).high()).isCloseTo(high, within(1e-4));
  }

  @Test
  void intervalsCoverTheTruthEvenWhenAGamesTurnsGoTogether() {
    Dice dice = new Dice(1);
    int covered = 0;
    for (int run = 0; run < 1_000; run++) {
      MeasureTotals sums = new MeasureTotals();
      IntStream.range(0, 200).forEach(game -> sums.add(lumpy(dice)));
      Figure figure = sums.figure(SHARE);
      covered += figure.low() <= 0.3 && 0.3 <= figure.high() ? 1 : 0;
    }
    assertThat(covered).isBetween(930, 970);
  }

  @Test
  void chanceAloneSeldomPassesForARealDifferenceAmongManyFigures() {
    Dice dice = new Dice(2);
    int alarms = 0;
    for (int run = 0; run < 100; run++) {
      BalanceTotals before = new BalanceTotals(BOX);
      BalanceTotals after = new BalanceTotals(BOX);
      PairedGames differences = new PairedGames();
      for (int game = 0; game < 100; game++) {
        GameCounts one = noise(dice, game);
        GameCounts other = noise(dice, game);
        before.add(List.of(one));
        after.add(List.of(other));
        differences.add(List.of(one), List.of(other));
      }
      alarms += differences.between(before, after).stream().anyMatch(Difference::real) ? 1 : 0;
    }
    assertThat(alarms).as("uncorrected, about 64 would be expected").isLessThanOrEqualTo(10);
  }

  @ParameterizedTest
  @CsvSource({"0, 1", "1.959964, 0.05", "3.290527, 0.001", "4.891638, 0.000001"})
  void knowsTheNormalsTails(double z, double chance) {
    assertThat(PairedGames.twoSidedP(z)).isCloseTo(chance, withinPercentage(1));
  }

  /** A game's turns all go the same way, three times in ten. */
  private static GameCounts.Share lumpy(Dice dice) {
    int turns = 1 + dice.below(9);
    return new GameCounts.Share(dice.below(10) < 3 ? turns : 0, turns);
  }

  private static GameCounts noise(Dice dice, int game) {
    Map<Measure, GameCounts.Share> shares = new HashMap<>();
    for (int card = 0; card < 20; card++) {
      shares.put(Measure.of(Measure.Kind.PLAYED_WHEN_HELD, "card" + card), lumpy(dice));
    }
    Computer player = new Computer(Level.RANDOM, 0);
    return new GameCounts(
        new ExampleGame(new Pairing(game, 0, player, player), List.of(), Map.of()),
        1,
        shares,
        Set.of());
  }
}
