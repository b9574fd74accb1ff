package quint.cli.internal.puzzles;

import picocli.CommandLine.Command;
import quint.cli.internal.Failure;
import quint.cli.internal.Subcommand;

/** Solves positions. */
@Command(name = "solve", description = "Solves positions.")
public final class SolveCommand extends Subcommand {
  @Override
  protected int run() {
    throw new Failure("this command has not arrived yet");
  }
}
