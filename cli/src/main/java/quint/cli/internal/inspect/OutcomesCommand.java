package quint.cli.internal.inspect;

import picocli.CommandLine.Command;
import quint.cli.internal.Failure;
import quint.cli.internal.Subcommand;

/** Lists outcomes. */
@Command(name = "outcomes", description = "Lists outcomes.")
public final class OutcomesCommand extends Subcommand {
  @Override
  protected int run() {
    throw new Failure("this command has not arrived yet");
  }
}
