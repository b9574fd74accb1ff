package quint.cli.internal.inspect;

import picocli.CommandLine.Command;
import quint.cli.internal.Failure;
import quint.cli.internal.Subcommand;

/** Replays a game. */
@Command(name = "replay", description = "Replays a game.")
public final class ReplayCommand extends Subcommand {
  @Override
  protected int run() {
    throw new Failure("this command has not arrived yet");
  }
}
