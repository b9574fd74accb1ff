package quint.bench;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * One run of {@code quint} in a scratch folder.
 *
 * @param status the exit status, or -1 if it had to be stopped
 * @param seconds from the start of the process to its end
 * @param cpuSeconds of all its threads, which other work on the machine disturbs less
 * @param output what it wrote to standard output, or the start of that
 * @param errors what it wrote to standard error
 */
public record TimedRun(
    int status, double seconds, double cpuSeconds, String output, String errors) {
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  /** Writes what a command will read. */
  public interface Input {
    void writeIn(Path folder) throws IOException;

    default Input and(Input more) {
      return folder -> {
        writeIn(folder);
        more.writeIn(folder);
      };
    }
  }

  public static Input file(String name, String text) {
    return folder -> {
      Files.createDirectories(folder.resolve(name).resolveSibling(""));
      Files.writeString(folder.resolve(name), text);
    };
  }

  /** So many files, each with its number in place of {@code @} in its name and its text. */
  public static Input files(int count, String name, String text) {
    return folder -> {
      for (int n = 0; n < count; n++) {
        file(name.replace("@", "" + n), text.replace("@", "" + n)).writeIn(folder);
      }
    };
  }

  public static Input pack(String text) {
    return file("p/pack.yaml", text);
  }

  public static TimedRun run(String jar, Input input, String command)
      throws IOException, InterruptedException {
    return run(jar, 256, PATIENCE, input, command);
  }

  public static TimedRun run(
      String jar, int megabytes, Duration patience, Input input, String command)
      throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory("quint-input");
    try {
      input.writeIn(folder);
      Path errors = folder.resolve("errors");
      ProcessBuilder builder =
          JavaProcess.builder(
                  List.of("-Xmx" + megabytes + "m", "-cp", jar, "quint.cli.Quint"),
                  command.split(" ", -1))
              .directory(folder.toFile())
              .redirectOutput(folder.resolve("output").toFile())
              .redirectError(errors.toFile());
      builder.environment().put("QUINT_HOME", folder.resolve("home").toString());
      return timed(builder, patience, errors);
    } finally {
      try (Stream<Path> files = Files.walk(folder)) {
        files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
      }
    }
  }

  /** The first line of the errors, cut short. */
  public String complaint() {
    String line = status < 0 ? "did not end" : errors.lines().findFirst().orElse("");
    return line.substring(0, Math.min(line.length(), 130));
  }

  private static TimedRun timed(ProcessBuilder builder, Duration patience, Path errors)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    Process process = builder.start();
    process.getOutputStream().close();
    // A process that has ended no longer says how much time it used, so it is asked as it runs.
    Duration cpu = Duration.ZERO;
    while (!process.waitFor(20, TimeUnit.MILLISECONDS)) {
      cpu = process.info().totalCpuDuration().orElse(cpu);
      if (System.nanoTime() - start > patience.toNanos()) {
        process.destroyForcibly().waitFor();
        return new TimedRun(-1, patience.toSeconds(), cpu.toMillis() / 1e3, "", "");
      }
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    try (InputStream output = Files.newInputStream(errors.resolveSibling("output"))) {
      return new TimedRun(
          process.exitValue(),
          seconds,
          cpu.toMillis() / 1e3,
          new String(output.readNBytes(10_000), StandardCharsets.UTF_8),
          Files.readString(errors));
    }
  }
}
