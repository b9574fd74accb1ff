package quint.saves;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import quint.engine.Event;
import quint.engine.Transcript;

/** Writes a whole save at once. To keep one in step with a match, use a {@link SaveWriter}. */
public final class Saves {
  private Saves() {}

  /** A save's text: the header, then one event a line. */
  public static String text(SaveHeader header, Transcript transcript) {
    return headerLine(header, transcript) + eventLines(transcript.events());
  }

  /**
   * Replaces a file with a save, atomically.
   *
   * @throws IOException if it can't be written, or a running game is writing it; see {@link
   *     AtomicFile#reason}
   */
  public static void write(Path file, SaveHeader header, Transcript transcript) throws IOException {
    try (Claim claim =
        Claim.on(file).orElseThrow(() -> new IOException("a running game is writing it"))) {
      claim.replace(text(header, transcript).getBytes(StandardCharsets.UTF_8));
    }
  }

  static String headerLine(SaveHeader header, Transcript transcript) {
    return JsonLine.write(new HeaderJson(header, transcript).write());
  }

  static String eventLines(List<Event> events) {
    return events.stream().map(EventJson::write).map(JsonLine::write).collect(Collectors.joining());
  }
}
