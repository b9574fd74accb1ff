package quint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import quint.cli.internal.Invocation;

/** Holds the commands and their flags, as a whole, to their help and to what was released. */
class CommandsTest {
  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|\\S+");

  @TempDir Path home;

  @Test
  void everyExampleIsACommandLineThatFitsATerminal() {
    CommandLine parser = parser();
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
        assertThat(parser.parseArgs(words).errors()).as(example).isEmpty();
      }
    }
  }

  /** The lists are frozen: scripts rely on every line. Commands and flags may be added. */
  @ParameterizedTest
  @ValueSource(strings = {"1", "2"})
  void everyReleasedCommandAndFlagStillExists(String release) throws IOException {
    List<String> released = Files.readAllLines(Path.of("../fixtures", release, "commands.txt"));
    assertThat(commands().stream().flatMap(command -> forms(command).stream()))
        .containsAll(released);
    assertThat(released).contains("quint play --pack VALUE");
  }

  /** A line for the command, for its arguments, and for each name of each of its flags. */
  private static List<String> forms(CommandSpec command) {
    String name = command.qualifiedName();
    List<String> forms = new ArrayList<>(List.of(name));
    for (ArgSpec argument : command.positionalParameters()) {
      forms.add(name + " ARGUMENT");
      if (argument.isMultiValue()) {
        forms.add(name + " ARGUMENT...");
      }
    }
    for (OptionSpec option : command.options()) {
      if (!option.inherited()) {
        String value = option.arity().max() == 0 ? "" : " VALUE";
        Stream.of(option.names()).forEach(flag -> forms.add(name + " " + flag + value));
      }
    }
    return forms;
  }

  private List<CommandSpec> commands() {
    CommandLine root = parser();
    List<CommandSpec> commands = new ArrayList<>(List.of(root.getCommandSpec()));
    root.getSubcommands().values().forEach(command -> commands.add(command.getCommandSpec()));
    return commands;
  }

  private CommandLine parser() {
    return RootCommand.parser(
        new Invocation(new CommandRunner(home).shell()), RootCommand.COMMANDS);
  }
}
