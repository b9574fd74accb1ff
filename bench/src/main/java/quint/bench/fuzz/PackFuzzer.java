package quint.bench.fuzz;

import java.util.Collections;
import java.util.Map;
import quint.effects.GameSetup;
import quint.effects.Pack;

/**
 * Loads a pack of one or more files, and plays a little of it at its usual and its largest table.
 */
final class PackFuzzer {
  private static final int ANSWERS = 30;

  private PackFuzzer() {}

  static void test(byte[] input) {
    Fuzzing.orRefused(
        () -> {
          Pack pack = Fuzzing.compile(Fuzzing.text(input).split(Fuzzing.BETWEEN, -1));
          Fuzzing.play(pack, ANSWERS);
          int most = Collections.max(pack.playerCounts());
          if (most != pack.setup().players()) {
            Fuzzing.play(pack.with(new GameSetup(most, Map.of())), ANSWERS);
          }
        });
  }
}
