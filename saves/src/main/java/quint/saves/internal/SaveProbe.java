package quint.saves.internal;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;

/** What can be told about a save from its text, without compiling its pack. */
final class SaveProbe {
  private static final int LAST_LINE_BYTES = 250;

  private SaveProbe() {}

  /** Whether it ends with a game's end. It goes by Quint's own spelling, so in doubt it says no. */
  static boolean isFinished(Path file) {
    try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
      byte[] end = new byte[(int) Math.min(LAST_LINE_BYTES, in.length())];
      in.seek(in.length() - end.length);
      in.readFully(end);
      return new String(end, StandardCharsets.US_ASCII).contains("{\"event\":\"end-game\"");
    } catch (IOException unreadable) {
      return false;
    }
  }

  /** Whether a file is an unfinished game that is not the beginning of the one in another. */
  static boolean wouldBeLost(Path old, Path replacement) throws IOException {
    return Files.exists(old)
        && SaveReader.isSave(old)
        && !isFinished(old)
        && !isBeginningOf(old, replacement);
  }

  private static boolean isBeginningOf(Path shorter, Path longer) throws IOException {
    try (SaveLineReader one = new SaveLineReader(Files.newInputStream(shorter));
        SaveLineReader other = new SaveLineReader(Files.newInputStream(longer))) {
      JsonNode header = JsonLine.read(Objects.requireNonNull(one.next()));
      JsonNode otherHeader = JsonLine.read(Objects.requireNonNull(other.next()));
      if (!Stream.of("seed", "start", "pack")
          .allMatch(key -> Objects.equals(header.get(key), otherHeader.get(key)))) {
        return false;
      }
      for (String line = one.next(); line != null; line = one.next()) {
        if (!line.equals(other.next())) {
          return JsonLine.isCutShort(line) && one.isAtEnd();
        }
      }
      return true;
    } catch (BadJson damaged) {
      return false;
    }
  }
}
