package quint.bench.fuzz;

import quint.effects.Packs;
import quint.studio.internal.scenario.ScenarioSuite;

/** Runs a file of scenarios. They may fail, but only with a reason. */
final class ScenarioFuzzer {
  private ScenarioFuzzer() {}

  static void test(byte[] input) {
    ScenarioSuite.of(Fuzzing.PACKS, Fuzzing.PACKS.load(Packs.DEFAULT), "fuzz", Fuzzing.text(input))
        .run()
        .forEach(
            result ->
                Fuzzing.require(
                    result.passed() || !String.join("", result.failure()).isBlank(),
                    "a failure gives no reason"));
  }
}
