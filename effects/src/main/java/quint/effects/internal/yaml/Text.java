package quint.effects.internal.yaml;

import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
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
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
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
    byte[] bytes = stream(file, in -> in.readNBytes(maxBytes + 1));
    if (bytes.length > maxBytes) {
      throw new BadInput(Problem.in(file.toString(), "this is too big: " + limit));
    }
    return bytes;
  }

  /** Makes something of a file's bytes as they come. */
  public interface StreamReader<T> {
    T read(InputStream in) throws IOException;
  }

  /** What a reader makes of a file, or a {@link BadInput} that says why it can't be read. */
  public static <T> T stream(Path file, StreamReader<T> reader) {
    if (Files.isDirectory(file)) {
      throw new BadInput(Problem.in(file.toString(), "this is a folder, not a file"));
    }
    try (InputStream in = open(file)) {
      return reader.read(in);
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

  /** Opening a named pipe would wait for ever if no program had it open for writing. */
  private static InputStream open(Path file) throws IOException {
    if (Files.isRegularFile(file) || !Files.exists(file)) {
      return Files.newInputStream(file);
    }
    // Buffered, since a bare stream of either sort seeks, which a pipe refuses.
    FutureTask<InputStream> opening =
        new FutureTask<>(() -> new BufferedInputStream(new FileInputStream(file.toFile())));
    Thread opener = new Thread(opening, "open " + file);
    opener.setDaemon(true);
    opener.start();
    try {
      return opening.get(1, TimeUnit.SECONDS);
    } catch (TimeoutException noWriter) {
      throw new IOException("it is a pipe that nothing writes to", noWriter);
    } catch (ExecutionException failed) {
      throw failed.getCause() instanceof IOException cause ? cause : new IOException(failed);
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the wait for it was interrupted");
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
    refuseDocuments(file, bytes);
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
              charsetOf(bytes).equals(StandardCharsets.UTF_8)
                  ? "this character is not UTF-8; the file may be in Windows-1252 (\"ANSI\"). Save it again as UTF-8."
                  : "this character is not UTF-8 or UTF-16; the file may be cut short. Save it again as UTF-8.",
              start));
    }
    return text;
  }

  /** What TextEdit, WordPad and Word save unless they are told otherwise. */
  private static void refuseDocuments(String file, byte[] bytes) {
    String start = new String(bytes, 0, Math.min(bytes.length, 5), StandardCharsets.ISO_8859_1);
    if (start.startsWith("{\\rtf") || start.startsWith("PK\3\4")) {
      String sort = start.startsWith("PK") ? "a Word document or a zip file" : "rich text (RTF)";
      throw new BadInput(Problem.in(file, "this is " + sort + ", and plain text is needed"));
    }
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
