package quint.cli.internal.play;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import quint.engine.internal.Daemons;

/** Reads lines on a thread of its own, each only when the last has been dealt with. */
final class Keyboard implements AutoCloseable {
  private static final int LONGEST_LINE = 4_096;

  private final Reader in;
  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(Daemons.named("keyboard"));

  Keyboard(Reader in) {
    this.in = new BufferedReader(in);
  }

  /** Hands over the next line when it comes, or nothing at the end of input. */
  void next(Consumer<Optional<String>> receiver) {
    thread.execute(() -> receiver.accept(read()));
  }

  private Optional<String> read() {
    StringBuilder line = new StringBuilder();
    try {
      for (int next = in.read(); next != '\n'; next = in.read()) {
        if (next < 0) {
          return line.isEmpty() ? Optional.empty() : Optional.of(cleaned(line));
        } else if (line.length() < LONGEST_LINE) {
          line.append((char) next);
        }
      }
      return Optional.of(cleaned(line));
    } catch (IOException closed) {
      return Optional.empty();
    }
  }

  private static String cleaned(StringBuilder line) {
    return line.toString().replace("\uFEFF", "").replace('\u00a0', ' ').strip();
  }

  @Override
  public void close() {
    thread.shutdownNow();
  }
}
