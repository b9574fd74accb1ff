package quint.cli.internal.inspect;

import picocli.CommandLine.Command;
import quint.cli.internal.Failure;
import quint.cli.internal.Subcommand;

/** Prints a table. */
@Command(name = "show", description = "Prints a table.")
public final class ShowCommand extends Subcommand {
  @Override
  protected int run() {
    throw new Failure("this command has not arrived yet");
  }
}
