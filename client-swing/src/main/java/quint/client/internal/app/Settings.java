package quint.client.internal.app;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import quint.client.internal.ui.ChoiceRow;
import quint.client.internal.ui.Row;
import quint.effects.BadInput;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.TextFiles;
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
  private static final int MOST_RESCUED_LINES = 500;
  private static final Logger LOG = LoggerFactory.getLogger(Settings.class);

  private final Path file;
  private final Executor disk;
  private final Consumer<String> trouble;
  private final Map<String, Node> stored = new TreeMap<>();

  private final List<Runnable> listeners = new ArrayList<>();
  private final AtomicBoolean failing = new AtomicBoolean();

  /** Reads the file. If it is damaged, keeps the good lines, sets it aside and reports it. */
  Settings(Path folder, Executor disk, Consumer<String> trouble) {
    this.file = folder.resolve(NAME);
    this.disk = disk;
    this.trouble = trouble;
    try {
      stored.putAll(checked(parse(read())));
    } catch (BadInput damage) {
      readLeniently().lines().limit(MOST_RESCUED_LINES).forEach(this::rescue);
      setAside(damage);
    }
  }

  public <T> T get(SettingKey<T> setting) {
    Node node = stored.get(setting.key());
    return node == null || node.isBlank() ? setting.defaultValue() : setting.reader().apply(node);
  }

  /** Changes a setting, and saves it in the background. */
  public <T> void set(SettingKey<T> setting, T value) {
    String typed =
        value instanceof Enum<?> constant ? Names.normal(constant.name()) : value.toString();
    Map<String, Node> change = parse(setting.key() + ": " + quoted(typed));
    stored.putAll(change);
    disk.execute(() -> write(change));
    listeners.forEach(Runnable::run);
  }

  /** The keys that have been set. */
  Set<String> keys() {
    return Collections.unmodifiableSet(stored.keySet());
  }

  public void toggle(SettingKey<Boolean> setting) {
    set(setting, !get(setting));
  }

  /** A menu row that steps through a setting's values. */
  public <T> Row row(String label, SettingKey<T> key, List<T> values, Function<T, String> naming) {
    return new ChoiceRow<>(label, values, naming, () -> get(key), value -> set(key, value));
  }

  /** Calls a listener after each change. */
  public void listen(Runnable listener) {
    listeners.add(listener);
  }

  private String read() {
    return Files.exists(file)
        ? TextFiles.read(file, MAX_BYTES, "the settings may have at most 1 MB")
        : "";
  }

  /** Falls back to Windows-1252, which old Windows editors write. */
  private String readLeniently() {
    try {
      return read();
    } catch (BadInput notUnicode) {
      try (InputStream in = Files.newInputStream(file)) {
        return new String(in.readNBytes(MAX_BYTES), Charset.forName("windows-1252"));
      } catch (IOException unreadable) {
        return "";
      }
    }
  }

  private static Map<String, Node> checked(Map<String, Node> values) {
    for (SettingKey<?> setting : SettingKey.all(values.keySet())) {
      Node node = values.get(setting.key());
      if (node != null && !node.isBlank()) {
        var unused = setting.reader().apply(node);
      }
    }
    return values;
  }

  /** Keeps a good line of a damaged file, so that one typo doesn't lose the player's record. */
  private void rescue(String line) {
    try {
      stored.putAll(checked(parse(line)));
    } catch (BadInput damaged) {
      // The line is still in the file that is set aside.
    }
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

  /** Another running copy may have changed other keys, so only these are written over. */
  private void write(Map<String, Node> changes) {
    try {
      Map<String, Node> lines = parse(read());
      lines.putAll(changes);
      StringBuilder text =
          new StringBuilder("# Quint's settings. Delete a line to get its usual value back.\n");
      lines.forEach(
          (name, node) ->
              text.append(name + (node.isBlank() ? ":" : ": " + quoted(node.text())) + "\n"));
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
    if (value.matches("[a-zA-Z0-9][\\w.-]*") && !value.equals("null")) {
      return value;
    }
    return value
        .codePoints()
        .mapToObj(Settings::escaped)
        .collect(Collectors.joining("", "\"", "\""));
  }

  private static String escaped(int c) {
    if (c == '"' || c == '\\') {
      return "\\" + (char) c;
    }
    boolean printable = Character.isLetterOrDigit(c) || (c >= ' ' && c <= '~');
    return printable ? Character.toString(c) : String.format(Locale.ROOT, "\\U%08X", c);
  }

  private void setAside(BadInput damage) {
    Path aside = file.resolveSibling("settings-damaged.yaml");
    String kept;
    try {
      Path moved = Files.move(file, Files.exists(aside) ? SaveNames.branchOf(aside) : aside);
      kept = "The file is kept as " + moved.getFileName() + ".";
      if (!stored.isEmpty()) {
        write(stored);
      }
    } catch (IOException failure) {
      kept = "The file can't be moved aside: " + AtomicFile.reason(failure) + ".";
    }
    LOG.warn("Damaged settings: {}", damage.getMessage());
    trouble.accept(
        damage.problems().get(0).headline()
            + "\nThe settings that could be read still hold. "
            + kept);
  }
}
