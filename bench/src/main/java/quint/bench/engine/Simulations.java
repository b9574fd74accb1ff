package quint.bench.engine;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Times whole runs of {@code quint simulate}, start-up included. The argument is the jar. */
public final class Simulations {
  private final String jar;

  private Simulations(String jar) {
    this.jar = jar;
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Simulations simulations = new Simulations(arguments[0]);
    double one = simulations.seconds("--games 40000 --threads 1");
    double two = simulations.seconds("--games 40000 --threads 2");
    System.out.printf(
        Locale.ROOT,
        "40,000 classic games: %.1f s on one thread, %.1f s on two = %.2f%n",
        one,
        two,
        one / two);
    double million = simulations.seconds("--games 1000000 --a random --b random");
    System.out.printf(Locale.ROOT, "A million random games in a 128 MB heap: %.0f s%n", million);
  }

  private double seconds(String options) throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command =
        new ArrayList<>(
            List.of(java, "-XX:+UseSerialGC", "-Xmx128m", "-jar", jar, "simulate", "--json"));
    command.addAll(List.of(options.split(" ", -1)));
    long start = System.nanoTime();
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException("simulate failed: " + output);
    }
    return (System.nanoTime() - start) / 1e9;
  }
}
