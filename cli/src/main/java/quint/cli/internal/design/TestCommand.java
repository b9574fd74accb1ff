package quint.cli.internal.design;

import picocli.CommandLine.Command;
import quint.cli.internal.Failure;
import quint.cli.internal.Subcommand;

/** Runs scenarios. */
@Command(name = "test", description = "Runs scenarios.")
public final class TestCommand extends Subcommand {
  @Override
  protected int run() {
    throw new Failure("this command has not arrived yet");
  }
}
