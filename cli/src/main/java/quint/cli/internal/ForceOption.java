package quint.cli.internal;

import picocli.CommandLine.Option;
import quint.saves.internal.OutputGuard;

/** The {@code --force} option, to be mixed into every command that writes a file. */
public final class ForceOption {
  @Option(names = "--force", description = "Replace a file that would otherwise be refused.")
  private boolean given;

  /** A guard for the command's outputs, whose notices go to standard error. */
  public OutputGuard guard(Shell shell) {
    return new OutputGuard(shell::warn).force(given);
  }
}
