package quint.cli.internal.design;

import picocli.CommandLine.Command;
import quint.cli.internal.Failure;
import quint.cli.internal.Subcommand;

/** Reports what is wrong in a pack. */
@Command(name = "check", description = "Reports what is wrong in a pack.")
public final class CheckCommand extends Subcommand {
  @Override
  protected int run() {
    throw new Failure("this command has not arrived yet");
  }
}
