package quint.saves.internal;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.yaml.Text;

/**
 * The lines of a save that say something, decoded one at a time: the whole as text would take up to
 * three times the memory. A byte that is no character is left for its line to report.
 */
final class SaveLines {
  /** A header holds a pack of 8 MB, whose every byte may be written as three. */
  static final int LONGEST = 32 << 20;

  private final byte[] bytes;
  private final Charset charset;
  private final int width;
  private int at;
  private int number;

  SaveLines(byte[] bytes) {
    this.bytes = bytes;
    this.charset = Text.charsetOf(bytes);
    this.width = charset.equals(StandardCharsets.UTF_8) ? 1 : 2;
  }

  /** The number of the line that was given last, from 1. */
  int number() {
    return number;
  }

  /**
   * The next line that is not blank or a comment, or null at the end. One that is longer than
   * {@link #LONGEST} is cut just past that.
   */
  @Nullable String next() {
    while (at + width <= bytes.length) {
      int start = at;
      while (at + width <= bytes.length && !isLineEnd(unit(at))) {
        at += width;
      }
      int length = Math.min(at - start, (LONGEST + 1) * width);
      at += unit(at) == '\r' && unit(at + width) == '\n' ? 2 * width : width;
      number++;
      String line = length == 0 ? "" : tidy(new String(bytes, start, length, charset));
      if (!line.isEmpty() && !isComment(line)) {
        return line;
      }
    }
    return null;
  }

  /** Half of a character at the very end belongs to the tear, not to the line before it. */
  private String tidy(String line) {
    boolean torn = at > bytes.length && line.endsWith("\uFFFD");
    return line.substring(0, line.length() - (torn ? 1 : 0)).replace("\uFEFF", "").strip();
  }

  private static boolean isComment(String line) {
    return line.startsWith("#") || line.startsWith("//") || line.startsWith("```");
  }

  private static boolean isLineEnd(int unit) {
    return unit == '\n' || unit == '\r';
  }

  private int unit(int index) {
    if (index + width > bytes.length) {
      return -1;
    } else if (width == 1) {
      return bytes[index];
    }
    int high = charset.equals(StandardCharsets.UTF_16BE) ? 0 : 1;
    return (bytes[index + high] & 0xFF) << 8 | (bytes[index + 1 - high] & 0xFF);
  }
}
