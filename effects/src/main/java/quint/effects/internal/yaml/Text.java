package quint.effects.internal.yaml;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.text.Normalizer;
import quint.effects.BadInput;
import quint.effects.Problem;

/** Turns a file's bytes into text, whichever editor saved it. */
public final class Text {
  private Text() {}

  /**
   * A file's text.
   *
   * @param limit says what the limit is, such as "a position may have at most 1 MB"
   */
  public static String read(Path file, int maxBytes, String limit) {
    return decode(file.toString(), bytes(file, maxBytes, limit));
  }

  /** A file's bytes, or a {@link BadInput} that says why not. */
  public static byte[] bytes(Path file, int maxBytes, String limit) {
    if (Files.isDirectory(file)) {
      throw new BadInput(Problem.in(file.toString(), "this is a folder, not a file"));
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = Files.size(file) > maxBytes ? null : in.readNBytes(maxBytes + 1);
      if (bytes == null || bytes.length > maxBytes) {
        throw new BadInput(Problem.in(file.toString(), "this is too big: " + limit));
      }
      return bytes;
    } catch (NoSuchFileException missing) {
      throw new BadInput(Problem.in(file.toString(), "there is no such file"));
    } catch (AccessDeniedException denied) {
      throw new BadInput(
          Problem.in(file.toString(), "you don't have permission to read this file"));
    } catch (IOException failure) {
      throw new BadInput(
          Problem.in(file.toString(), "this file can't be read: " + failure.getMessage()));
    }
  }

  /** UTF-16 if the bytes start with its mark or with a Latin letter in it, else UTF-8. */
  public static Charset charsetOf(byte[] bytes) {
    if (bytes.length < 2) {
      return StandardCharsets.UTF_8;
    }
    int first = bytes[0] & 0xFF;
    int second = bytes[1] & 0xFF;
    if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0)) {
      return StandardCharsets.UTF_16LE;
    }
    return (first == 0xFE && second == 0xFF) || (first == 0 && second != 0)
        ? StandardCharsets.UTF_16BE
        : StandardCharsets.UTF_8;
  }

  /** The text without a byte order mark, and with {@code \n} for every kind of line end. */
  public static String decode(String file, byte[] bytes) {
    CharBuffer chars = CharBuffer.allocate(bytes.length);
    CoderResult result = charsetOf(bytes).newDecoder().decode(ByteBuffer.wrap(bytes), chars, true);
    String text = tidy(chars.flip().toString());
    if (result.isError()) {
      int line = (int) text.chars().filter(c -> c == '\n').count() + 1;
      String start = text.substring(text.lastIndexOf('\n') + 1);
      throw new BadInput(
          new Problem(
              file,
              line,
              start.length() + 1,
              "this character is not UTF-8; the file may be in Windows-1252 (\"ANSI\"). Save it again as UTF-8.",
              start));
    }
    return text;
  }

  /** Text without a byte order mark, and with {@code \n} for every kind of line end. */
  public static String tidy(String text) {
    return text.replace("\uFEFF", "").replace("\r\n", "\n").replace('\r', '\n');
  }

  /** Text in which an accented letter is one character, as macOS's file names are not. */
  public static String composed(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC);
  }
}
