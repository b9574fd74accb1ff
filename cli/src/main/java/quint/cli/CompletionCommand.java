package quint.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import quint.cli.internal.Subcommand;

/** Prints a completion script. */
@Command(
    name = "completion",
    description = "Prints a script for Tab completion in bash and zsh.",
    footer = "  source <(quint completion)")
final class CompletionCommand extends Subcommand {
  @Override
  protected int run() {
    out().text(AutoComplete.bash("quint", spec().root().commandLine()));
    return DONE;
  }
}
