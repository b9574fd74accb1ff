package quint.cli;

import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ScopeType;
import quint.cli.internal.Invocation;
import quint.cli.internal.Shell;
import quint.cli.internal.Subcommand;
import quint.cli.internal.balance.SimulateCommand;
import quint.cli.internal.balance.TournamentCommand;
import quint.cli.internal.balance.TrainCommand;
import quint.cli.internal.design.CheckCommand;
import quint.cli.internal.design.ExportCommand;
import quint.cli.internal.design.NewCommand;
import quint.cli.internal.design.PrintCommand;
import quint.cli.internal.design.StudioCommand;
import quint.cli.internal.design.TestCommand;
import quint.cli.internal.inspect.ExplainCommand;
import quint.cli.internal.inspect.OutcomesCommand;
import quint.cli.internal.inspect.ReplayCommand;
import quint.cli.internal.inspect.ShowCommand;
import quint.cli.internal.journey.JourneyCommand;
import quint.cli.internal.lan.ExpoCommand;
import quint.cli.internal.lan.HostCommand;
import quint.cli.internal.lan.JoinCommand;
import quint.cli.internal.lan.ServeCommand;
import quint.cli.internal.play.PlayCommand;
import quint.cli.internal.puzzles.PuzzleCommand;
import quint.cli.internal.puzzles.SolveCommand;

/** The {@code quint} command itself, which hands over to the others. */
@Command(
    name = "quint",
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    versionProvider = Version.class,
    sortOptions = false,
    abbreviateSynopsis = true,
    descriptionHeading = "%n",
    parameterListHeading = "%n",
    optionListHeading = "%nOptions:%n",
    commandListHeading = "%nCommands:%n",
    footerHeading = "%nExamples:%n",
    description = {
      "Plays, explains and designs card games whose rules are YAML.",
      "With no command it opens the window, or plays here if there is no display."
    },
    footer = {
      "  quint                               open the window",
      "  quint play --tui                    play in the terminal",
      "  quint explain game.jsonl --at 40    see why the computer moved",
      "  quint help simulate                 read about one command"
    })
final class RootCommand extends Subcommand {
  static final List<Class<?>> COMMANDS =
      List.of(
          PlayCommand.class,
          JourneyCommand.class,
          HostCommand.class,
          JoinCommand.class,
          ExpoCommand.class,
          ServeCommand.class,
          PuzzleCommand.class,
          SolveCommand.class,
          ShowCommand.class,
          ReplayCommand.class,
          OutcomesCommand.class,
          ExplainCommand.class,
          SimulateCommand.class,
          TrainCommand.class,
          TournamentCommand.class,
          NewCommand.class,
          CheckCommand.class,
          TestCommand.class,
          StudioCommand.class,
          PrintCommand.class,
          ExportCommand.class,
          CompletionCommand.class,
          HelpCommand.class);

  @Mixin
  @SuppressWarnings("UnusedVariable") // Picocli finds the common options in it.
  private final Invocation invocation;

  private RootCommand(Invocation invocation) {
    this.invocation = invocation;
    attach(invocation);
  }

  /** Runs one command line to its end, and returns the exit status. */
  static int run(Invocation invocation, String... args) {
    try (invocation) {
      return new CommandLine.RunLast().execute(parser(invocation, needed(args)).parseArgs(args));
    } catch (RuntimeException | Error failure) {
      return new Errors(invocation).report(failure);
    }
  }

  /** Reads the command lines of these commands. */
  static CommandLine parser(Invocation invocation, List<Class<?>> commands) {
    Shell shell = invocation.shell();
    CommandLine.Help.Ansi ansi =
        shell.out().hasColour() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF;
    CommandLine line = new CommandLine(new RootCommand(invocation), invocation);
    commands.forEach(line::addSubcommand);
    OptionConverters.register(line);
    return line.setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setColorScheme(CommandLine.Help.defaultColorScheme(ansi))
        .setOut(shell.out().trusted())
        .setErr(shell.err().trusted());
  }

  /** Reading every command's options would slow each start, so only help and errors do that. */
  private static List<Class<?>> needed(String... args) {
    if (args.length == 0) {
      return List.of(PlayCommand.class);
    }
    List<Class<?>> named =
        COMMANDS.stream()
            .filter(command -> command != HelpCommand.class && command != CompletionCommand.class)
            .filter(command -> nameOf(command).equals(args[0]))
            .toList();
    return named.isEmpty() ? COMMANDS : named;
  }

  static String nameOf(Class<?> command) {
    return Objects.requireNonNull(command.getAnnotation(Command.class)).name();
  }

  @Override
  protected int run() throws InterruptedException {
    PlayCommand play = Objects.requireNonNull(spec().subcommands().get("play")).getCommand();
    play.openTitleOrPlay();
    return DONE;
  }
}
