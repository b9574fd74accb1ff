package quint.bots.internal;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import quint.engine.internal.Daemons;

/** One running program: lines to it, lines from it, and the end of its error output. */
final class BotProcess {
  private static final int LONGEST_LINE = 1 << 20;
  private static final int LONGEST_ERROR_LINE = 300;
  private static final int ERROR_LINES_KEPT = 12;
  private static final Duration TIME_TO_DIE = Duration.ofSeconds(1);

  private final ProcessTree tree;
  private final Process process;
  private final Deque<String> errors = new ArrayDeque<>();
  private final CompletableFuture<Void> errorsEnded = new CompletableFuture<>();
  private boolean hasReplied;

  BotProcess(List<String> words, Consumer<String> errorOutput) {
    try {
      tree = new ProcessTree(words);
    } catch (IOException failure) {
      throw new BotFault("can't be started: " + failure.getMessage());
    }
    process = tree.process();
    Daemons.named("bot-errors").newThread(() -> readErrors(errorOutput)).start();
  }

  /** If it has stopped reading, the next {@link #receive} finds out why. */
  void send(byte[] lines) {
    try {
      process.getOutputStream().write(lines);
      process.getOutputStream().flush();
    } catch (IOException closed) {
      // What it wrote before it went says more than a broken pipe.
    }
  }

  /** Refuses a line that is waiting, which would be taken for the answer to the next question. */
  void requireSilence() throws IOException {
    InputStream in = process.getInputStream();
    while (hasReplied && in.available() > 0) {
      String line = Objects.toString(readLine(in, LONGEST_ERROR_LINE), "");
      if (!line.isBlank()) {
        throw new BotFault(
            "wrote "
                + BotMessages.quote(line)
                + " without being asked (reply once, and only to an \"ask\")");
      }
    }
  }

  /** Its next line that is not blank. */
  String receive() throws IOException, InterruptedException {
    while (true) {
      String line = readLine(process.getInputStream(), LONGEST_LINE + 1);
      if (line == null) {
        throw new BotFault(
            awaitExit(TIME_TO_DIE)
                ? "exited with status " + process.exitValue()
                : "closed its output");
      } else if (line.getBytes(StandardCharsets.UTF_8).length > LONGEST_LINE) {
        throw new BotFault("wrote a line of over 1 MB");
      } else if (!line.isBlank()) {
        hasReplied = true;
        return line;
      }
    }
  }

  void endInput() {
    tree.survey();
    try {
      process.getOutputStream().close();
    } catch (IOException gone) {
      // It has ended already.
    }
  }

  boolean awaitExit(Duration most) throws InterruptedException {
    return process.waitFor(most.toNanos(), TimeUnit.NANOSECONDS);
  }

  /** Stops it and all that it has started, and returns the last lines of its error output. */
  List<String> kill() {
    tree.kill();
    errorsEnded
        .copy()
        .completeOnTimeout(null, TIME_TO_DIE.toMillis(), TimeUnit.MILLISECONDS)
        .join();
    synchronized (errors) {
      return List.copyOf(errors);
    }
  }

  private void readErrors(Consumer<String> errorOutput) {
    try (InputStream in = process.getErrorStream()) {
      for (String line; (line = readLine(in, LONGEST_ERROR_LINE)) != null; ) {
        errorOutput.accept(line);
        synchronized (errors) {
          errors.add(line);
          if (errors.size() > ERROR_LINES_KEPT) {
            errors.remove();
          }
        }
      }
    } catch (IOException ended) {
      // What has been read is all that there is.
    } finally {
      errorsEnded.complete(null);
    }
  }

  /** A line, or as many bytes of it as are allowed. Null at the end. */
  private static @Nullable String readLine(InputStream in, int most) throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    int next = 0;
    while (line.size() < most && (next = in.read()) >= 0 && next != '\n') {
      line.write(next);
    }
    String text = line.toString(StandardCharsets.UTF_8);
    return next < 0 && text.isEmpty()
        ? null
        : text.substring(0, text.length() - (text.endsWith("\r") ? 1 : 0));
  }
}
