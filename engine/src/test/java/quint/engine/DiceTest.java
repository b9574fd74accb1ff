package quint.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DiceTest {
  @Test
  void theRollsAreSplitMix64s() {
    // Seed 0 mixes to 0, and the JDK's SplittableRandom is the same generator.
    java.util.SplittableRandom reference = new java.util.SplittableRandom(0);
    Dice dice = new Dice(0);
    for (int roll = 0; roll < 10; roll++) {
      assertThat(dice.next()).isEqualTo(reference.nextLong());
    }
  }

  @Test
  void neighbouringSeedsGiveEveryOrderEquallyOften() {
    Map<List<Integer>, Integer> counts = new HashMap<>();
    for (int seed = 0; seed < 6000; seed++) {
      List<Integer> order = new ArrayList<>(List.of(1, 2, 3));
      new Dice(seed).shuffle(order);
      counts.merge(order, 1, Integer::sum);
    }
    assertThat(counts.values())
        .hasSize(6)
        .allSatisfy(count -> assertThat(count).isBetween(900, 1100));
  }
}
