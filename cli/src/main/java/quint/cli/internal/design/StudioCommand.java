package quint.cli.internal.design;

import picocli.CommandLine.Command;
import quint.cli.internal.Failure;
import quint.cli.internal.Subcommand;

/** Opens a pack in the designer's window. */
@Command(name = "studio", description = "Opens a pack in the designer's window.")
public final class StudioCommand extends Subcommand {
  @Override
  protected int run() {
    throw new Failure("this command has not arrived yet");
  }
}
