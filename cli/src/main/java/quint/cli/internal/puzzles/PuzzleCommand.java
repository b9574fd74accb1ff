package quint.cli.internal.puzzles;

import picocli.CommandLine.Command;
import quint.cli.internal.Failure;
import quint.cli.internal.Subcommand;

/** Sets puzzles. */
@Command(name = "puzzle", description = "Sets puzzles.")
public final class PuzzleCommand extends Subcommand {
  @Override
  protected int run() {
    throw new Failure("this command has not arrived yet");
  }
}
