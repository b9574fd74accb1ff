package quint.saves;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import quint.engine.Event;
import quint.engine.Transcript;

/** Writes a whole save at once. To keep one in step with a match, use a {@link SaveWriter}. */
public final class Saves {
  private Saves() {}

  /** A save's text: the header, then one event a line. */
  public static String text(SaveHeader header, Transcript transcript) {
    return headerLine(header, transcript) + eventLines(transcript.events(), 0, Set.of());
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

  /** The lines of the events from this index on. */
  static String eventLines(List<Event> events, int from, Set<Integer> timeCaps) {
    StringBuilder lines = new StringBuilder();
    for (int at = from; at < events.size(); at++) {
      ObjectNode json = EventJson.write(events.get(at));
      lines.append(
          JsonLine.write(timeCaps.contains(at) ? json.put(SaveReader.TIME_CAP, true) : json));
    }
    return lines.toString();
  }
}
