package quint.cli.internal.design;

import picocli.CommandLine.Command;
import quint.cli.internal.Failure;
import quint.cli.internal.Subcommand;

/** Makes a print-and-play PDF. */
@Command(name = "print", description = "Makes a print-and-play PDF.")
public final class PrintCommand extends Subcommand {
  @Override
  protected int run() {
    throw new Failure("this command has not arrived yet");
  }
}
