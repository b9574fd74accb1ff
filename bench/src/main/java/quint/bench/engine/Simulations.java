package quint.bench.engine;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import quint.bench.JavaProcess;

/** Times whole runs of {@code quint simulate}, start-up included. The argument is the jar. */
public final class Simulations {
  private Simulations() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    String jar = arguments[0];
    double one = seconds(jar, "--games 40000 --threads 1");
    double two = seconds(jar, "--games 40000 --threads 2");
    System.out.printf(
        Locale.ROOT,
        "40,000 classic games: %.1f s on one thread, %.1f s on two = %.2f%n",
        one,
        two,
        one / two);
    double million = seconds(jar, "--games 1000000 --a random --b random");
    System.out.printf(Locale.ROOT, "A million random games in a 128 MB heap: %.0f s%n", million);
  }

  private static double seconds(String jar, String options)
      throws IOException, InterruptedException {
    List<String> command = List.of("-Xmx128m", "-jar", jar, "simulate", "--json");
    return JavaProcess.time(JavaProcess.builder(command, options.split(" ", -1)));
  }
}
