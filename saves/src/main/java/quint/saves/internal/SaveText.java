package quint.saves.internal;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quint.engine.BotNote;
import quint.engine.Event;
import quint.engine.Transcript;
import quint.saves.SaveHeader;

/** A save as JSON Lines. */
public final class SaveText {
  private SaveText() {}

  /** The header, then one event a line. */
  public static String of(SaveHeader header, Transcript game) {
    return lines(header, game).collect(Collectors.joining());
  }

  /** The same a line at a time, so that they need never all be held. */
  static Stream<String> lines(SaveHeader header, Transcript game) {
    return Stream.concat(
        Stream.of(JsonLine.write(new HeaderJson(header, game).write())),
        eventLines(game.events(), 0, game.notes()));
  }

  /** The lines of the events from an index on. The notes are by index too. */
  static Stream<String> eventLines(List<Event> events, int from, Map<Integer, BotNote> notes) {
    return IntStream.range(from, events.size())
        .mapToObj(
            at -> {
              ObjectNode json = EventJson.write(events.get(at));
              BotNote note = notes.get(at);
              return JsonLine.write(note == null ? json : NoteJson.put(json, note));
            });
  }

  static void write(OutputStream to, Stream<String> lines) throws IOException {
    Writer out = new OutputStreamWriter(to, StandardCharsets.UTF_8);
    for (Iterator<String> rest = lines.iterator(); rest.hasNext(); ) {
      out.write(rest.next());
    }
    out.flush();
  }
}
