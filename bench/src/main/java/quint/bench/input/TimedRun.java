package quint.bench.input;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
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
 * @param errors what it wrote to standard error
 */
record TimedRun(int status, double seconds, double cpuSeconds, String errors) {
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  /** Writes what a command will read. */
  interface Input {
    void writeIn(Path folder) throws IOException, InterruptedException;
  }

  static Input file(String name, String text) {
    return folder -> write(folder.resolve(name), text.getBytes(StandardCharsets.UTF_8));
  }

  static void write(Path file, byte[] bytes) throws IOException {
    Files.createDirectories(file.resolveSibling(""));
    Files.write(file, bytes);
  }

  static TimedRun run(String jar, Input input, String command)
      throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory("quint-input");
    try {
      input.writeIn(folder);
      Path errors = folder.resolve("errors");
      ProcessBuilder builder =
          new ProcessBuilder(commandLine(jar, command))
              .directory(folder.toFile())
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .redirectError(errors.toFile());
      builder.environment().put("QUINT_HOME", folder.resolve("home").toString());
      return timed(builder, errors);
    } finally {
      try (Stream<Path> files = Files.walk(folder)) {
        files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
      }
    }
  }

  /** The first line of the errors, cut short. */
  String complaint() {
    String line = status < 0 ? "did not end" : errors.lines().findFirst().orElse("");
    return line.substring(0, Math.min(line.length(), 130));
  }

  private static List<String> commandLine(String jar, String command) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> words =
        new ArrayList<>(
            List.of(java, "-XX:+UseSerialGC", "-Xmx256m", "-cp", jar, "quint.cli.Quint"));
    words.addAll(List.of(command.split(" ", -1)));
    return words;
  }

  private static TimedRun timed(ProcessBuilder builder, Path errors)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    Process process = builder.start();
    process.getOutputStream().close();
    // A process that has ended no longer says how much time it used, so it is asked as it runs.
    Duration cpu = Duration.ZERO;
    while (!process.waitFor(20, TimeUnit.MILLISECONDS)) {
      cpu = process.info().totalCpuDuration().orElse(cpu);
      if (System.nanoTime() - start > PATIENCE.toNanos()) {
        process.destroyForcibly().waitFor();
        return new TimedRun(-1, PATIENCE.toSeconds(), cpu.toMillis() / 1e3, "");
      }
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    return new TimedRun(
        process.exitValue(), seconds, cpu.toMillis() / 1e3, Files.readString(errors));
  }
}
