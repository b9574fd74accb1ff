package quint.client.internal.shell;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import quint.effects.BadInput;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Text;
import quint.effects.internal.yaml.Yaml;
import quint.saves.internal.AtomicFile;
import quint.saves.internal.SaveNames;

/**
 * The player's settings and record, kept in {@code settings.yaml} as one {@code key: value} a line.
 * Keys that this version doesn't know are kept.
 */
public final class Settings {
  private static final String NAME = "settings.yaml";
  private static final int MAX_BYTES = 1 << 20;
  private static final Logger LOG = LoggerFactory.getLogger(Settings.class);

  private final Path file;
  private final Executor disk;
  private final Consumer<String> trouble;
  private final Map<String, Node> stored = new TreeMap<>();

  private final List<Runnable> listeners = new ArrayList<>();
  private final AtomicBoolean failing = new AtomicBoolean();

  /** Reads the file. If it is damaged, it is set aside and {@code trouble} is told. */
  Settings(Path folder, Executor disk, Consumer<String> trouble) {
    this.file = folder.resolve(NAME);
    this.disk = disk;
    this.trouble = trouble;
    try {
      stored.putAll(read());
      for (Setting<?> setting : Setting.CHECKED) {
        var unused = Optional.ofNullable(stored.get(setting.key())).map(setting.reader());
      }
    } catch (BadInput damage) {
      stored.clear();
      setAside(damage);
    }
  }

  public <T> T get(Setting<T> setting) {
    Node node = stored.get(setting.key());
    try {
      return node == null ? setting.usual() : setting.reader().apply(node);
    } catch (BadInput unusable) {
      return setting.usual();
    }
  }

  /** Changes a setting, and saves it in the background. */
  public <T> void set(Setting<T> setting, T value) {
    // Another running copy may have changed other keys, so only this one is written over.
    String line =
        value instanceof Enum<?> constant
            ? constant.name().toLowerCase(Locale.ROOT)
            : value.toString();
    stored.putAll(parse(setting.key() + ": " + quoted(line)));
    disk.execute(() -> write(setting.key(), line));
    listeners.forEach(Runnable::run);
  }

  public void toggle(Setting<Boolean> setting) {
    set(setting, !get(setting));
  }

  /** Calls a listener after each change. */
  public void listen(Runnable listener) {
    listeners.add(listener);
  }

  private Map<String, Node> read() {
    return Files.exists(file)
        ? parse(Text.read(file, MAX_BYTES, "the settings may have at most 1 MB"))
        : Map.of();
  }

  private static Map<String, Node> parse(String text) {
    Map<String, Node> values = new TreeMap<>();
    for (Node.Entry entry : Yaml.parse(NAME, text).entries()) {
      if (!(entry.value() instanceof Node.Scalar) || !entry.name().matches("[\\w.-]+")) {
        throw entry.key().error("each line needs one plain key and one value");
      }
      values.put(entry.name(), entry.value());
    }
    return values;
  }

  private void write(String key, String value) {
    try {
      Map<String, String> lines = new TreeMap<>();
      read().forEach((name, node) -> lines.put(name, node.text()));
      lines.put(key, value);
      StringBuilder text =
          new StringBuilder("# Quint's settings. Delete a line to get its usual value back.\n");
      lines.forEach(
          (name, typed) -> text.append(name).append(": ").append(quoted(typed)).append('\n'));
      AtomicFile.replace(file, text.toString());
      failing.set(false);
    } catch (IOException failure) {
      report(AtomicFile.reason(failure));
    } catch (BadInput damage) {
      report(damage.problems().get(0).headline());
    }
  }

  private void report(String reason) {
    if (!failing.getAndSet(true)) {
      trouble.accept("Settings can't be saved in " + file + ": " + reason);
    }
  }

  private static String quoted(String value) {
    if (value.matches("[a-zA-Z0-9][\\w.-]*")) {
      return value;
    }
    return value
        .codePoints()
        .mapToObj(
            c ->
                c == '"' || c == '\\' || !Character.isLetterOrDigit(c) && (c < ' ' || c > '~')
                    ? String.format(Locale.ROOT, "\\U%08X", c)
                    : Character.toString(c))
        .collect(Collectors.joining("", "\"", "\""));
  }

  private void setAside(BadInput damage) {
    Path aside = file.resolveSibling("settings-damaged.yaml");
    String kept;
    try {
      kept =
          "The file is kept as "
              + Files.move(file, Files.exists(aside) ? SaveNames.branchOf(aside) : aside)
                  .getFileName()
              + ".";
    } catch (IOException failure) {
      kept = "The file can't be moved aside: " + AtomicFile.reason(failure) + ".";
    }
    LOG.warn("Damaged settings: {}", damage.getMessage());
    trouble.accept(
        "Your settings were damaged, so the usual ones are back. "
            + kept
            + " "
            + damage.problems().get(0).headline());
  }
}
