package quint.cli;

import java.io.File;
import quint.cli.internal.Invocation;
import quint.cli.internal.Shell;

/** The program's main class. */
public final class Quint {
  private Quint() {}

  /** Runs the {@code quint} command, and exits with its status. */
  public static void main(String[] args) {
    findHome();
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
}
