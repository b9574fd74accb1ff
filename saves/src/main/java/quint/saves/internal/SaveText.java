package quint.saves.internal;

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
    return headerLine(header, transcript) + eventLines(transcript.events());
  }

  static String headerLine(SaveHeader header, Transcript transcript) {
    return JsonLine.write(new HeaderJson(header, transcript).write());
  }

  static String eventLines(List<Event> events) {
    return events.stream().map(EventJson::write).map(JsonLine::write).collect(Collectors.joining());
  }
}
