package quint.saves.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import quint.engine.Event;
import quint.engine.Transcript;
import quint.saves.SaveHeader;

/** A save as JSON Lines. */
public final class SaveText {
  private SaveText() {}

  /** The header, then one event a line. */
  public static String of(SaveHeader header, Transcript transcript) {
    return headerLine(header, transcript)
        + transcript.events().stream().map(SaveText::line).collect(Collectors.joining());
  }

  static String headerLine(SaveHeader header, Transcript transcript) {
    return JsonLine.write(new HeaderJson(header, transcript).write());
  }

  /** Writes some text and then a line for each event, without ever holding them all. */
  static void write(OutputStream to, String first, List<Event> events) throws IOException {
    Writer out = new OutputStreamWriter(to, StandardCharsets.UTF_8);
    out.write(first);
    for (Event event : events) {
      out.write(line(event));
    }
    out.flush();
  }

  private static String line(Event event) {
    return JsonLine.write(EventJson.write(event));
  }
}
