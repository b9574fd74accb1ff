package quint.cli.internal.design;

import picocli.CommandLine.Command;
import quint.cli.internal.Failure;
import quint.cli.internal.Subcommand;

/** Writes a small pack to start from. */
@Command(name = "new", description = "Writes a small pack to start from.")
public final class NewCommand extends Subcommand {
  @Override
  protected int run() {
    throw new Failure("this command has not arrived yet");
  }
}
