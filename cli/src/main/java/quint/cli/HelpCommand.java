package quint.cli;

import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import quint.cli.internal.Subcommand;

/** Prints a command's help. */
@Command(
    name = "help",
    description = "Prints a command's options, with examples.",
    footer = "  quint help simulate")
final class HelpCommand extends Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "COMMAND",
      completionCandidates = Names.class,
      description = "Default: list the commands.")
  private @Nullable String name;

  @Override
  protected int run() {
    CommandLine root = spec().root().commandLine();
    CommandLine command = name == null ? root : root.getSubcommands().get(name);
    if (command == null) {
      throw new CommandLine.UnmatchedArgumentException(root, List.of(name));
    }
    command.usage(out().trusted());
    return DONE;
  }

  /** The commands' names, for Tab to offer. */
  static final class Names implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return RootCommand.COMMANDS.stream().map(RootCommand::nameOf).iterator();
    }
  }
}
