package quint.effects.internal.yaml;

import com.fasterxml.jackson.core.ErrorReportConfiguration;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.ByteSourceJsonBootstrapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.text.Normalizer;
import quint.effects.BadInput;
import quint.effects.Problem;

/** Turns a file's bytes into text, whichever editor saved it. */
public final class TextFiles {
  private TextFiles() {}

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
    try (InputStream in = Files.newInputStream(file)) {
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

  /**
   * The Unicode encoding that a text's first four bytes show, with or without a byte order mark.
   */
  public static Charset charsetOf(byte[] bytes) {
    IOContext context =
        new IOContext(
            StreamReadConstraints.defaults(),
            StreamWriteConstraints.defaults(),
            ErrorReportConfiguration.defaults(),
            null,
            ContentReference.unknown(),
            false);
    try {
      return Charset.forName(
          new ByteSourceJsonBootstrapper(context, bytes, 0, bytes.length)
              .detectEncoding()
              .getJavaName());
    } catch (IOException noSuchEncoding) {
      return StandardCharsets.UTF_8;
    }
  }

  /** The text without a byte order mark, and with {@code \n} for every kind of line end. */
  public static String decode(String file, byte[] bytes) {
    ByteBuffer unread = ByteBuffer.wrap(bytes);
    Charset charset = charsetOf(bytes);
    try {
      return tidy(charset.newDecoder().decode(unread).toString());
    } catch (CharacterCodingException notText) {
      String good = tidy(new String(bytes, 0, unread.position(), charset));
      throw new Lines(file, good)
          .spotOf(Integer.MAX_VALUE)
          .error(
              "this character is not UTF-8 or UTF-16; the file may be in Windows-1252 (\"ANSI\"), cut short, or a document. Save it again as "
                  + (file.matches("(?i).*\\.[ct]sv")
                      ? "\"CSV UTF-8\", or as .xlsx."
                      : "plain text, in UTF-8."));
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
