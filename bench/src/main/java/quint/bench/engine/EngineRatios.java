package quint.bench.engine;

import java.io.IOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs {@link EngineBenchmark} and {@link Simulations}, and prints each rate beside the one that it
 * is measured against. The argument is the jar.
 */
public final class EngineRatios {
  private final Map<String, Result<?>> results = new HashMap<>();

  private EngineRatios() {}

  public static void main(String[] arguments)
      throws RunnerException, IOException, InterruptedException {
    EngineRatios ratios = new EngineRatios();
    new Runner(
            new OptionsBuilder()
                .include(EngineBenchmark.class.getName())
                .forks(2)
                .jvmArgs("-XX:+UseSerialGC")
                .warmupIterations(5)
                .warmupTime(TimeValue.seconds(1))
                .measurementIterations(5)
                .measurementTime(TimeValue.seconds(1))
                .verbosity(VerboseMode.SILENT)
                .shouldFailOnError(true)
                .build())
        .run()
        .forEach(
            run -> ratios.results.put(run.getPrimaryResult().getLabel(), run.getPrimaryResult()));
    ratios.print("Random turns, engine / baseline", "engineTurns", "plainTurns");
    ratios.print("Copies, engine / baseline", "engineCopies", "plainCopies");
    ratios.print("Classic games, engine / baseline", "engineClassicGames", "plainClassicGames");
    ratios.print("Random turns, renamed and edited / Abbey", "renamedTurns", "engineTurns");
    ratios.print("Random turns, 180 kinds / 18 kinds", "manyUnusedTurns", "fewUnusedTurns");
    ratios.print("Random turns, 20 of each name / 2", "manyNamesTurns", "fewNamesTurns");
    new Simulations(arguments[0])
        .print(ratios.result("plainTurns").getScore(), ratios.result("engineTurns").getScore());
  }

  private Result<?> result(String benchmark) {
    return Objects.requireNonNull(results.get(benchmark));
  }

  private void print(String measure, String subject, String against) {
    Result<?> first = result(subject);
    Result<?> second = result(against);
    double ratio = first.getScore() / second.getScore();
    System.out.printf(
        Locale.ROOT, "%-42s %s / %s a second = %.2f%n", measure, rate(first), rate(second), ratio);
  }

  private static String rate(Result<?> result) {
    double error = 100 * result.getScoreError() / result.getScore();
    return String.format(Locale.ROOT, "%,.0f (+-%.0f%%)", result.getScore(), error);
  }
}
