package quint.cli.internal;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import quint.effects.internal.words.ControlCharacters;

/**
 * Standard output or error, in UTF-8. Any character that could command a terminal is printed as an
 * escape, so users' text is safe to pass as it is. Any thread may print.
 */
public final class Output {
  private final OutputStream stream;
  private final boolean terminal;
  private final boolean colour;
  private final boolean essential;
  private volatile boolean needsReader = true;

  /**
   * Wraps a stream.
   *
   * @param plain whether to leave out colour even on a terminal
   * @param essential whether a failed write stops the command, which is so for standard output
   */
  Output(OutputStream stream, boolean terminal, boolean plain, boolean essential) {
    this.stream = stream;
    this.terminal = terminal;
    this.colour = terminal && !plain;
    this.essential = essential;
  }

  public boolean isTerminal() {
    return terminal;
  }

  public boolean hasColour() {
    return colour;
  }

  /**
   * Lets the command go on when its reader has left. For a check, whose exit status must be its
   * verdict even after {@code | head}.
   */
  public void outliveReader() {
    needsReader = false;
  }

  /** Prints any number of lines, and ends the last one. */
  public void text(String text) {
    String safe = ControlCharacters.escaped(text.replace("\r\n", "\n"));
    write(safe.endsWith("\n") ? safe : safe + "\n");
  }

  public void line(TextLine line) {
    lines(List.of(line));
  }

  /** Prints lines with no other thread's output between them. */
  public void lines(List<TextLine> lines) {
    write(
        lines.stream()
            .map(line -> line.render(colour).stripTrailing() + "\n")
            .collect(Collectors.joining()));
  }

  /** Prints the start of a line, for an answer to be typed after it. */
  public void prompt(TextLine start) {
    write(start.render(colour));
  }

  /** Prints one object on one line. */
  public void json(JsonNode value) {
    text(value.toString());
  }

  /** Wipes a terminal's screen and its scrollback. Elsewhere it does nothing. */
  public void clearScreen() {
    if (terminal) {
      write("\033[H\033[2J\033[3J");
    }
  }

  /** A writer that lets control characters through, for text that no user wrote. */
  public PrintWriter trusted() {
    return new PrintWriter(
        new Writer() {
          @Override
          public void write(char[] characters, int offset, int length) {
            Output.this.write(new String(characters, offset, length));
          }

          @Override
          public void flush() {}

          @Override
          public void close() {}
        });
  }

  private synchronized void write(String text) {
    try {
      stream.write(text.getBytes(StandardCharsets.UTF_8));
      stream.flush();
    } catch (IOException failure) {
      Closed closed = new Closed(failure, isPipe(failure));
      if (essential && (needsReader || !closed.isPipe())) {
        throw closed;
      }
    }
  }

  /**
   * Java gives no error number, and the system words its errors in the user's language. But only a
   * file can fill a disk, and a pipe differs from one in having no position.
   */
  private boolean isPipe(IOException failure) {
    try {
      if (stream instanceof FileOutputStream file) {
        file.getChannel().position();
      }
      return String.valueOf(failure.getMessage()).toLowerCase(Locale.ROOT).contains("pipe");
    } catch (IOException cannotSeek) {
      return true;
    }
  }

  /** Standard output takes no more. */
  public static final class Closed extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private final boolean pipe;

    private Closed(IOException cause, boolean pipe) {
      super("the output can't be written: " + cause.getMessage(), cause);
      this.pipe = pipe;
    }

    /** Whether its reader has gone, as opposed to a disk being full. */
    public boolean isPipe() {
      return pipe;
    }
  }
}
