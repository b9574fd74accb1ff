package quint.bench.engine;

import java.io.IOException;
import java.time.Duration;
import java.util.Locale;
import java.util.regex.Pattern;
import quint.bench.TimedRun;

/** Times whole runs of {@code quint simulate}, each in a new process with a 128 MB heap. */
final class Simulations {
  private static final String RANDOM = "--a random --b random --threads 1 --games ";

  /** A deal of Hearts has 52 turns, and three in four have one more for passing. */
  private static final double TURNS_OF_A_DEAL = 52.75;

  private static final Pattern TURNS = Pattern.compile("\"turns\":([0-9]+)");

  private final String jar;

  Simulations(String jar) {
    this.jar = jar;
  }

  /** Prints the figures, given JMH's random turns a second. */
  void print(double baseline, double engine) throws IOException, InterruptedException {
    TimedRun million = run("--json " + RANDOM + 1_000_000);
    double turns = rate(million, run("--json " + RANDOM + 1));
    print(
        "Random turns, simulate: %,.0f a second = %.2f of JMH's; a million games in %.0f s",
        turns, turns / engine, million.seconds());
    String hearts = "--json --pack hearts " + RANDOM;
    double deals = rate(run(hearts + 100_000), run(hearts + 1)) / TURNS_OF_A_DEAL;
    print(
        "Random deals of Hearts, simulate: %,.0f a second = 1 for %.0f baseline turns",
        deals, baseline / deals);
    TimedRun one = run("--json --games 40000 --threads 1");
    TimedRun two = run("--json --games 40000 --threads 2");
    print(
        "40,000 classic games: %.1f s on one thread, %.1f s on two = %.2f",
        one.seconds(), two.seconds(), one.seconds() / two.seconds());
    print(
        "CPU of a report / --json, classic: %.2f",
        run("--games 40000 --threads 1").cpuSeconds() / one.cpuSeconds());
    print(
        "CPU of a report / --json, random: %.2f",
        run(RANDOM + 1_000_000).cpuSeconds() / million.cpuSeconds());
  }

  /** Turns a second, less the start-up that a run of one game takes. */
  private static double rate(TimedRun many, TimedRun one) {
    return Long.parseLong(TURNS.matcher(many.output()).results().findFirst().orElseThrow().group(1))
        / (many.seconds() - one.seconds());
  }

  private TimedRun run(String options) throws IOException, InterruptedException {
    TimedRun run =
        TimedRun.run(jar, 128, Duration.ofMinutes(10), folder -> {}, "simulate " + options);
    if (run.status() != 0) {
      throw new IOException("simulate " + options + " failed: " + run.complaint());
    }
    return run;
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private static void print(String format, Object... figures) {
    System.out.println(String.format(Locale.ROOT, format, figures));
  }
}
