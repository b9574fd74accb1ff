package quint.bench.saves;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import quint.bench.JavaProcess;
import quint.bench.input.LargeInputs;
import quint.effects.Packs;
import quint.saves.internal.GameFile;
import quint.saves.internal.GameFiles;
import quint.saves.internal.SaveNames;

/**
 * Times the opening of long saves: reading, compiling the pack inside, and checking every event
 * against the rules. Each length is timed warm, and as a whole new process.
 */
public final class OpenSave {
  private static final List<Integer> LENGTHS = List.of(25_000, 50_000, 100_000, 200_000);
  private static final int RUNS = 3;

  private OpenSave() {}

  /** With no arguments, runs the benchmark. With a save and its length, only opens that. */
  public static void main(String[] args) throws IOException, InterruptedException {
    if (args.length == 2) {
      open(Path.of(args[0]), Integer.parseInt(args[1]));
      return;
    }

    Path file = Files.createTempFile("quint", SaveNames.EXTENSION);
    System.out.println(
        " events     MB   warm ms   ns/event   new process ms   (medians of " + RUNS + ")");
    try {
      for (int length : LENGTHS) {
        Files.writeString(file, LargeInputs.save(length));
        double[] warm = new double[RUNS];
        double[] cold = new double[RUNS];
        open(file, length);
        for (int run = 0; run < RUNS; run++) {
          cold[run] = openInANewProcess(file, length);
          warm[run] = open(file, length);
        }
        System.out.printf(
            Locale.ROOT,
            "%7d %6.1f %9.0f %10.0f %16.0f%n",
            length,
            Files.size(file) / 1e6,
            median(warm) * 1e3,
            median(warm) * 1e9 / length,
            median(cold) * 1e3);
      }
    } finally {
      Files.delete(file);
    }
  }

  /** Gives the time in seconds. */
  private static double open(Path file, int length) {
    long start = System.nanoTime();
    GameFile opened = new GameFiles(new Packs()).open(file);
    if (opened.eventCount() != length || opened.table().result() != null) {
      throw new IllegalStateException("the save did not open as it was written");
    }
    return (System.nanoTime() - start) / 1e9;
  }

  private static double openInANewProcess(Path file, int length)
      throws IOException, InterruptedException {
    List<String> command =
        List.of("-cp", System.getProperty("java.class.path"), OpenSave.class.getName());
    return JavaProcess.time(JavaProcess.builder(command, file.toString(), String.valueOf(length)));
  }

  private static double median(double[] times) {
    return Arrays.stream(times).sorted().toArray()[times.length / 2];
  }
}
