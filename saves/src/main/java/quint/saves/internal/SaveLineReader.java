package quint.saves.internal;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.yaml.TextFiles;

/**
 * Reads a save one line at a time, so that one of any length can be opened. Bytes that are not text
 * become U+FFFD, which {@link JsonLine} reports.
 */
final class SaveLineReader implements Closeable {
  /** A header holds a pack of 8 MB, whose every byte may be written as three. */
  static final int MAX_LINE_LENGTH = 32 << 20;

  /** How far past the end of a line the buffers may have read. */
  private static final int READ_AHEAD = 1 << 16;

  private final BufferedReader text;
  private int number;
  private int readForThisLine;
  private boolean ended;

  SaveLineReader(InputStream bytes) throws IOException {
    PushbackInputStream in = new PushbackInputStream(bytes, 4);
    byte[] opening = in.readNBytes(4);
    in.unread(opening);
    Charset charset = TextFiles.charsetOf(opening);
    this.text =
        new BufferedReader(
            new InputStreamReader(in, charset) {
              @Override
              public int read(char[] into, int at, int most) throws IOException {
                boolean tooLong = readForThisLine > MAX_LINE_LENGTH + READ_AHEAD;
                int count = tooLong ? -1 : super.read(into, at, most);
                readForThisLine += count;
                ended = count < 0;
                return count;
              }
            });
  }

  /** The number of the line that was given last, from 1. */
  int number() {
    return number;
  }

  /**
   * The next line that is not blank or a comment, or null at the end. One that is longer than
   * {@link #MAX_LINE_LENGTH} is cut just past that, and is the last.
   */
  @Nullable String next() throws IOException {
    for (String typed; !ended && (typed = text.readLine()) != null; ) {
      String line = tidy(typed);
      readForThisLine = 0;
      number++;
      if (!line.isEmpty() && !isComment(line)) {
        return line;
      }
    }
    return null;
  }

  /** Whether nothing follows the line that was given last. This uses up the next one. */
  boolean isAtEnd() throws IOException {
    int given = number;
    boolean atEnd = next() == null;
    number = given;
    return atEnd;
  }

  @Override
  public void close() throws IOException {
    text.close();
  }

  /** Drops half a character that an interrupted write has left at the end of the file. */
  private String tidy(String line) {
    boolean torn = ended && line.endsWith("\uFFFD");
    return line.substring(0, line.length() - (torn ? 1 : 0)).replace("\uFEFF", "").strip();
  }

  private static boolean isComment(String line) {
    return line.startsWith("#") || line.startsWith("//") || line.startsWith("```");
  }
}
