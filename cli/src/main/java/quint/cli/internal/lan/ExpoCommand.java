package quint.cli.internal.lan;

import picocli.CommandLine.Command;
import quint.cli.internal.Failure;
import quint.cli.internal.Subcommand;

/** Pairs two machines at a booth. */
@Command(name = "expo", description = "Pairs two machines at a booth.")
public final class ExpoCommand extends Subcommand {
  @Override
  protected int run() {
    throw new Failure("this command has not arrived yet");
  }
}
