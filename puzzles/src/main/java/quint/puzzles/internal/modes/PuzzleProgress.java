package quint.puzzles.internal.modes;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import quint.effects.BadInput;
import quint.effects.Pack;
import quint.effects.internal.yaml.Text;
import quint.saves.internal.AtomicFile;
import quint.saves.internal.position.PositionReader;

/** A player's progress and best scores with one pack, kept in the user's folder. Thread-safe. */
public final class PuzzleProgress {
  private static final Object WRITING = new Object();

  private final Path file;
  private final String prefix;
  private final Executor writer;
  private final Consumer<String> warn;
  private final Properties values;

  /** What can't be read counts as not yet played, and a failure to write is only a warning. */
  public PuzzleProgress(Path home, Pack pack, Executor writer, Consumer<String> warn) {
    this.file = home.resolve("puzzles.properties");
    this.prefix = pack.name() + ".";
    this.writer = writer;
    this.warn = warn;
    this.values = read(file);
  }

  String text(String key) {
    return values.getProperty(prefix + key, "").strip();
  }

  List<String> list(String key) {
    return text(key).isEmpty() ? List.of() : List.of(text(key).split("\\s+"));
  }

  int number(String key) {
    return text(key).matches("[0-9]{1,9}") ? Integer.parseInt(text(key)) : 0;
  }

  void put(String key, Object value) {
    values.setProperty(prefix + key, value.toString());
    writer.execute(() -> write(prefix + key));
  }

  /** The file is read again first, so that another window's records are kept. */
  private void write(String key) {
    synchronized (WRITING) {
      Properties merged = read(file);
      merged.setProperty(key, values.getProperty(key));
      try {
        StringWriter text = new StringWriter();
        merged.store(text, "Progress and best scores in Quint's puzzles");
        AtomicFile.replace(file, text.toString());
      } catch (IOException failure) {
        warn.accept("Your progress can't be kept in " + file + ": " + AtomicFile.reason(failure));
      }
    }
  }

  private static Properties read(Path file) {
    Properties read = new Properties();
    try {
      read.load(new StringReader(Text.read(file, PositionReader.MAX_BYTES, "at most 1 MB")));
    } catch (IOException | BadInput | IllegalArgumentException unreadable) {
      return read;
    }
    return read;
  }
}
