package quint.cli.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import quint.effects.Packs;

/** One run of the command: its shell, and the options that every command takes. */
public final class Invocation implements CommandLine.IFactory {
  private static final int LISTED_LAST = 1_000;

  private final Shell shell;
  private @Nullable Packs packs;

  @Option(
      names = "--plugin",
      paramLabel = "JAR",
      scope = ScopeType.INHERIT,
      order = LISTED_LAST,
      description = "Load the steps in a plug-in's jar. May be repeated.")
  private List<Path> plugins = new ArrayList<>();

  @Option(
      names = "--debug",
      scope = ScopeType.INHERIT,
      order = LISTED_LAST,
      description = "Print a stack trace with an error.")
  private boolean debugging;

  public Invocation(Shell shell) {
    this.shell = shell;
  }

  public Shell shell() {
    return shell;
  }

  public boolean isDebugging() {
    return debugging;
  }

  synchronized Packs packs() {
    if (packs == null) {
      packs = Packs.withPlugins(plugins);
    }
    return packs;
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
