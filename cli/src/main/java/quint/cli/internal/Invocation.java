package quint.cli.internal;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import quint.ai.Agent;
import quint.ai.internal.Judgements;
import quint.bots.Roster;
import quint.bots.internal.Seats;
import quint.effects.Packs;
import quint.effects.StepPlugin;
import quint.effects.internal.PluginJar;
import quint.engine.Refusal;
import quint.presenter.internal.LearnedFolder;

/** One run of the command: its shell, and the options that every command takes. */
public final class Invocation implements CommandLine.IFactory, AutoCloseable {
  private static final int LISTED_LAST = 1_000;

  private final Shell shell;
  private @Nullable Packs packs;
  private @Nullable Roster roster;

  @Option(
      names = "--plugin",
      paramLabel = "JAR",
      scope = ScopeType.INHERIT,
      order = LISTED_LAST,
      description = "Load the steps and players in a plug-in's jar. May be repeated.")
  private List<Path> plugins = new ArrayList<>();

  @Option(
      names = "--bot-timeout",
      paramLabel = "SECONDS",
      scope = ScopeType.INHERIT,
      order = LISTED_LAST,
      description = "How long a bot may take over an answer. Default: ${DEFAULT-VALUE}.")
  private int botSeconds = Seats.USUAL_SECONDS;

  @Option(
      names = "--debug",
      scope = ScopeType.INHERIT,
      order = LISTED_LAST,
      description = "Print a stack trace with an error, and all of a bot's error output.")
  private boolean debugging;

  public Invocation(Shell shell) {
    this.shell = shell;
    Judgements.keepWith(new LearnedFolder(shell.home(), shell::warn));
  }

  public Shell shell() {
    return shell;
  }

  public boolean isDebugging() {
    return debugging;
  }

  synchronized Packs packs() {
    loadPlugins();
    return Objects.requireNonNull(packs);
  }

  synchronized Roster roster() {
    loadPlugins();
    return Objects.requireNonNull(roster);
  }

  /** Ends the bots' programs. */
  @Override
  public synchronized void close() {
    if (roster != null) {
      roster.close();
    }
  }

  private void loadPlugins() {
    if (packs != null) {
      return;
    } else if (botSeconds < 1) {
      throw new Failure("--bot-timeout must be at least 1, not " + botSeconds);
    }
    roster = new Roster(Duration.ofSeconds(botSeconds), debugging ? shell.err()::text : line -> {});
    List<StepPlugin> steps = new ArrayList<>();
    for (Path path : plugins) {
      PluginJar jar = new PluginJar(path);
      List<Agent> agents = jar.load(Agent.class);
      if (!steps.addAll(jar.load(StepPlugin.class)) && agents.isEmpty()) {
        throw jar.addsNo("step or player", StepPlugin.class, Agent.class);
      }
      try {
        agents.forEach(roster::add);
      } catch (Refusal unfit) {
        throw jar.bad(String.valueOf(unfit.getMessage()));
      }
    }
    packs = new Packs(steps);
  }

  @Override
  public <K> K create(Class<K> type) throws Exception {
    K created = CommandLine.defaultFactory().create(type);
    if (created instanceof Subcommand command) {
      command.attach(this);
    }
    return created;
  }
}
