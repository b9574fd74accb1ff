package quint.bench;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.List;

/** Starts the Java that runs the benchmark again, with the collector that {@code quint} uses. */
public final class JavaProcess {
  private JavaProcess() {}

  public static ProcessBuilder builder(List<String> javaArguments, String... arguments) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder builder = new ProcessBuilder(java, "-XX:+UseSerialGC");
    builder.command().addAll(javaArguments);
    builder.command().addAll(List.of(arguments));
    return builder.redirectOutput(Redirect.DISCARD).redirectError(Redirect.INHERIT);
  }

  /** Runs a process that must succeed, and gives its time in seconds. */
  public static double time(ProcessBuilder builder) throws IOException, InterruptedException {
    long start = System.nanoTime();
    if (builder.start().waitFor() != 0) {
      throw new IOException("this failed: " + String.join(" ", builder.command()));
    }
    return (System.nanoTime() - start) / 1e9;
  }
}
