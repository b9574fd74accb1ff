package quint.cli.internal.inspect;

import picocli.CommandLine.Command;
import quint.cli.internal.Failure;
import quint.cli.internal.Subcommand;

/** Explains a move. */
@Command(name = "explain", description = "Explains a move.")
public final class ExplainCommand extends Subcommand {
  @Override
  protected int run() {
    throw new Failure("this command has not arrived yet");
  }
}
