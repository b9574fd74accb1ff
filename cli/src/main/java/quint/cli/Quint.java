package quint.cli;

import java.io.File;
import java.util.List;
import java.util.stream.Stream;
import quint.cli.internal.Invocation;
import quint.cli.internal.Shell;

/** The program's main class. */
public final class Quint {
  private Quint() {}

  /** Runs the {@code quint} command, and exits with its status. */
  public static void main(String[] args) {
    findHome();
    keepOffTheDisplay(args);
    Invocation invocation = new Invocation(Shell.ofThisProcess());
    Thread.setDefaultUncaughtExceptionHandler(new Errors(invocation)::uncaught);
    System.exit(RootCommand.run(invocation, args));
  }

  /**
   * Java takes the home folder from the list of accounts, not from {@code HOME}. For a user who is
   * not listed, as in a container, it says "?", which would become a folder wherever Quint is run.
   */
  private static void findHome() {
    File listed = new File(System.getProperty("user.home"));
    File told = new File(System.getenv().getOrDefault("HOME", ""));
    if (!listed.isAbsolute() || (!listed.isDirectory() && told.isAbsolute())) {
      System.setProperty("user.home", told.isAbsolute() ? told.getPath() : File.separator);
    }
  }

  /**
   * Painting a picture needs no display, but Java would fail if one is named and can't be reached.
   */
  private static void keepOffTheDisplay(String[] args) {
    Stream.of(args)
        .filter(word -> !word.startsWith("-"))
        .limit(1)
        .filter(List.of("print", "export")::contains)
        .forEach(command -> System.setProperty("java.awt.headless", "true"));
  }
}
