package quint.cli.internal.lan;

import picocli.CommandLine.Command;
import quint.cli.internal.Failure;
import quint.cli.internal.Subcommand;

/** Hosts a game on the local network. */
@Command(name = "host", description = "Hosts a game on the local network.")
public final class HostCommand extends Subcommand {
  @Override
  protected int run() {
    throw new Failure("this command has not arrived yet");
  }
}
