package quint.bench.input;

import java.io.IOException;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import quint.bench.TimedRun;

/** Runs commands that must work, or be refused in certain words, and prints a line for each. */
final class Trials {
  static final int MB = 1 << 20;
  static final String WORKS = "";

  private final String jar;
  private final Pattern only;
  private int failures;

  Trials(String jar, String only) {
    this.jar = jar;
    this.only = Pattern.compile(only);
    System.out.println("                                     wall s  CPU s");
  }

  boolean allRight() {
    return failures == 0;
  }

  /** At the limit it must work, and one past it be refused. */
  void bothSides(
      String name, int limit, IntFunction<TimedRun.Input> input, String command, String words)
      throws IOException, InterruptedException {
    run(name.formatted(limit), folder -> input.apply(limit).writeIn(folder), command, WORKS);
    run(
        name.formatted(limit + 1),
        folder -> input.apply(limit + 1).writeIn(folder),
        command,
        words);
  }

  void run(String name, TimedRun.Input input, String command, String words)
      throws IOException, InterruptedException {
    if (!only.matcher(name).find()) {
      return;
    }
    TimedRun trial = TimedRun.run(jar, input, command);
    boolean right = words.equals(WORKS) ? trial.status() == 0 : trial.errors().contains(words);
    failures += right ? 0 : 1;
    System.out.printf(
        Locale.ROOT,
        "%-37s %5.1f  %5.1f  %s%s%n",
        name,
        trial.seconds(),
        trial.cpuSeconds(),
        right ? "" : "WRONG: ",
        right && words.equals(WORKS) ? "works" : trial.complaint());
  }
}
