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
    String script = AutoComplete.bash("quint", spec().root().commandLine());
    // Picocli offers files only for what it knows to be a path, but a PACK can be one too.
    out().text(script.replace("compopt +o default", "compopt -o default"));
    return DONE;
  }
}
