package quint.cli.internal.balance;

import picocli.CommandLine.Command;
import quint.cli.internal.Failure;
import quint.cli.internal.Subcommand;

/** Plays many games. */
@Command(name = "simulate", description = "Plays many games.")
public final class SimulateCommand extends Subcommand {
  @Override
  protected int run() {
    throw new Failure("this command has not arrived yet");
  }
}
