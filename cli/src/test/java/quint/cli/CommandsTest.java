package quint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import quint.cli.internal.Invocation;

/** Holds the commands and their flags, as a whole, to their help and to what was released. */
class CommandsTest {
  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|\\S+");

  @TempDir Path home;

  @Test
  void everyExampleIsACommandLineThatFitsATerminal() {
    for (CommandSpec command : commands()) {
      for (String example : command.usageMessage().footer()) {
        assertThat(example).hasSizeLessThan(80);
        String typed = example.strip().split("  ", 2)[0].replaceFirst("^source <\\((.*)\\)$", "$1");
        String[] words =
            WORD.matcher(typed)
                .results()
                .skip(1)
                .map(word -> word.group().replaceAll("^[\"']|[\"']$", ""))
                .toArray(String[]::new);
        assertThat(parser().parseArgs(words).errors()).as(example).isEmpty();
      }
    }
  }

  private List<CommandSpec> commands() {
    CommandLine root = parser();
    List<CommandSpec> commands = new ArrayList<>(List.of(root.getCommandSpec()));
    root.getSubcommands().values().forEach(command -> commands.add(command.getCommandSpec()));
    return commands;
  }

  private CommandLine parser() {
    return RootCommand.parser(new Invocation(new Session(home).shell()), RootCommand.COMMANDS);
  }
}
