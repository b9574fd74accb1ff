package quint.cli.internal.play;

import picocli.CommandLine.Command;
import quint.cli.internal.Failure;
import quint.cli.internal.Subcommand;

/** Plays one game. */
@Command(name = "play", description = "Plays one game.")
public final class PlayCommand extends Subcommand {
  @Override
  protected int run() {
    throw new Failure("this command has not arrived yet");
  }
}
