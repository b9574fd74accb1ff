package quint.cli;

import quint.cli.internal.Shell;

/** The program's main class. */
public final class Quint {
  private Quint() {}

  /** Runs the {@code quint} command, and exits with its status. */
  public static void main(String[] args) {
    System.exit(RootCommand.run(Shell.ofThisProcess(), args));
  }
}
