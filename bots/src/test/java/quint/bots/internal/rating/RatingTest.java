package quint.bots.internal.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quint.engine.Dice;

/** Holds the statistics to their stated error rates, on made-up games whose odds are known. */
class RatingTest {
  private static final int RUNS = 1_000;

  private final Dice dice = new Dice(1);

  @Test
  void threeQuartersOfThePointsIsALeadOf191() {
    PairScore score = new PairScore(1_000_000, 750_000, 0, 250_000, 750_000);

    List<Rating> ratings =
        Rating.fit(new PairScore[][] {{PairScore.NONE, score}, {score.reversed(), PairScore.NONE}});

    assertThat(ratings.get(0).elo()).isCloseTo(400 * Math.log10(3) / 2, within(0.01));
    assertThat(ratings.get(1).elo()).isCloseTo(-ratings.get(0).elo(), within(1e-6));
    assertThat(ratings.get(0).margin())
        .isCloseTo(1.96 * 173.72 / Math.sqrt(187_500) / 2, within(0.001));
  }

  @ParameterizedTest
  @ValueSource(ints = {20, 100})
  void anIntervalHoldsTheTrueRating95TimesIn100(int deals) {
    double[] truth = {250, 0, -50, -200};
    int held = 0;
    for (int run = 0; run < RUNS; run++) {
      PairScore[][] scores = new PairScore[truth.length][truth.length];
      for (int one = 0; one < truth.length; one++) {
        Arrays.fill(scores[one], PairScore.NONE);
        for (int other = 0; other < one; other++) {
          for (int deal = 0; deal < deals; deal++) {
            scores[one][other] = scores[one][other].plus(deal(truth[one] - truth[other]));
          }
          scores[other][one] = scores[one][other].reversed();
        }
      }
      Rating rating = Rating.fit(scores).get(run % truth.length);
      held += Math.abs(rating.elo() - truth[run % truth.length]) <= rating.margin() ? 1 : 0;
    }
    assertThat(held / (double) RUNS).isBetween(0.93, 0.975);
  }

  @ParameterizedTest
  @CsvSource({
    "0, 0.002, 0.025, 0.025",
    "10, 0.02, 0.3, 0.0125",
    "80, 0.99, 1, 0.001",
    "400, 1, 1, 0"
  })
  void theSequentialTestKeepsToItsErrorRates(
      double lead, double leastFirst, double mostFirst, double mostSecond) {
    int[] named = new int[2];
    for (int run = 0; run < RUNS; run++) {
      SequentialTest test = new SequentialTest(0.05);
      OptionalInt stronger = OptionalInt.empty();
      for (int deal = 0; deal < 400 && stronger.isEmpty(); deal++) {
        stronger = test.add(deal(lead).share());
      }
      stronger.ifPresent(entrant -> named[entrant]++);
    }

    assertThat(named[0] / (double) RUNS).isBetween(leastFirst, mostFirst);
    assertThat(named[1] / (double) RUNS).isLessThanOrEqualTo(mostSecond);
  }

  /** Two games. */
  private PairScore deal(double lead) {
    double chance = 1 / (1 + Math.pow(10, -lead / 400));
    int wins =
        (dice.below(1 << 20) < chance * (1 << 20) ? 1 : 0)
            + (dice.below(1 << 20) < chance * (1 << 20) ? 1 : 0);
    return PairScore.ofDeal(wins, 0, 2 - wins);
  }
}
