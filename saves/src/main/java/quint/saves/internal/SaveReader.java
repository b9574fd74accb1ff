package quint.saves.internal;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.BadInput;
import quint.effects.Packs;
import quint.effects.Problem;
import quint.engine.BrokenRules;
import quint.engine.CardKind;
import quint.engine.Event;
import quint.engine.ImpossibleEvent;
import quint.engine.Refusal;
import quint.engine.Transcript;
import quint.saves.internal.position.CardNames;

/** Reads a save as far as it is good, and holds its events against the rules. */
final class SaveReader {

  private static final Pattern SAVE_KEY =
      Pattern.compile("\"quint\"\\s*:\\s*\"save\"|\\{\\s*\"event\"\\s*:", Pattern.CASE_INSENSITIVE);
  private static final int OPENING_LINES = 3;

  /** A long game repeats a few thousand lines, and parsing is most of the cost of opening it. */
  private static final int LINES_REMEMBERED = 50_000;

  private final Path file;

  private final List<Event> events = new ArrayList<>();
  private final List<Integer> eventLines = new ArrayList<>();

  private final List<String> notices = new ArrayList<>();
  private @Nullable Problem damage;

  SaveReader(Path file) {
    this.file = file;
  }

  /** Tells a save from a position, even one that has lost its header or most of it. */
  static boolean isSave(byte[] bytes) {
    SaveLines lines = new SaveLines(bytes);
    List<String> opening =
        Stream.generate(lines::next).limit(OPENING_LINES).filter(Objects::nonNull).toList();
    return opening.stream().anyMatch(line -> SAVE_KEY.matcher(line).find())
        || (opening.size() == 1 && HeaderJson.OPENING.startsWith(opening.get(0)));
  }

  /** The save up to its first damage. Throws {@link BadInput} only if the header is unusable. */
  GameFile read(byte[] bytes, Packs packs) {
    SaveLines lines = new SaveLines(bytes);
    String first = Objects.requireNonNull(lines.next());
    HeaderJson header = header(first, lines.number(), packs);
    readEvents(lines, new CardNames(header.start().rules().components()));
    Transcript good = checked(header.start());
    return GameFile.ofSave(file, header.header(), good, notices, damage);
  }

  private HeaderJson header(String line, int lineNumber, Packs packs) {
    try {
      if (JsonLine.isCutShort(line)) {
        throw new BadJson("it stops short, and a save has its whole header on one line");
      }
      JsonNode json = JsonLine.read(line);
      if (json.has("event")) {
        throw new BadJson("it is missing, and an event stands in its place");
      }
      Optional<String> tooNew = HeaderJson.tooNew(json);
      if (tooNew.isPresent()) {
        throw new BadInput(problem(lineNumber, tooNew.get()));
      }
      return compiled(json, lineNumber, packs);
    } catch (BadJson bad) {
      throw new BadInput(
          problem(
              lineNumber,
              Sentences.join(
                  "this save's header is damaged: " + bad.getMessage(),
                  "The game can't be opened without it; use another copy of the file.")));
    }
  }

  private HeaderJson compiled(JsonNode json, int lineNumber, Packs packs) {
    try {
      return HeaderJson.read(json, packs);
    } catch (BadInput badPack) {
      Problem cause = problem(lineNumber, "the pack inside this save can't be loaded:");
      throw new BadInput(Stream.concat(Stream.of(cause), badPack.problems().stream()).toList());
    }
  }

  private void readEvents(SaveLines lines, CardNames names) {
    UnaryOperator<String> ids = typed -> names.find(typed).map(CardKind::id).orElse(typed);
    Function<String, Event> parser =
        line -> JsonFields.read("an event", JsonLine.read(line), json -> EventJson.read(json, ids));
    Map<String, Event> parsed = new HashMap<>();
    for (String line = lines.next(); line != null; line = lines.next()) {
      int number = lines.number();
      if (parsed.size() == LINES_REMEMBERED) {
        parsed.clear();
      }
      try {
        events.add(parsed.computeIfAbsent(line, parser));
        eventLines.add(number);
      } catch (BadJson bad) {
        if (JsonLine.isCutShort(line) && lines.next() == null) {
          notices.add(
              problem(
                      number,
                      "the last line is torn, as an interrupted write leaves it, and was dropped")
                  .headline());
        } else {
          damage = problem(number, "this line is damaged: " + bad.getMessage());
        }
        return;
      }
    }
  }

  private Transcript checked(Transcript start) {
    try {
      return start.followedBy(events);
    } catch (ImpossibleEvent impossible) {
      damage =
          problem(
              eventLines.get(impossible.index()),
              "the rules could not have produced this event: " + impossible.getMessage());
      return start.followedBy(events.subList(0, impossible.index()));
    } catch (BrokenRules | Refusal broken) {
      return beforeFailure(start, broken);
    }
  }

  /**
   * The pack failed after some answer. The engine doesn't say which, so this halves its way there.
   */
  private Transcript beforeFailure(Transcript start, RuntimeException failure) {
    Transcript good = null;
    int low = 0;
    for (int high = events.size() - 1; low <= high; ) {
      int middle = (low + high) >>> 1;
      try {
        good = start.followedBy(events.subList(0, middle));
        low = middle + 1;
      } catch (BrokenRules | Refusal stillBroken) {
        high = middle - 1;
      }
    }
    String reason = "the pack's rules fail here: " + failure.getMessage();
    if (good == null) {
      throw new BadInput(problem(1, reason));
    }
    damage = problem(eventLines.get(low - 1), reason);
    return good;
  }

  private Problem problem(int line, String message) {
    return new Problem(file.toString(), line, 0, message, "");
  }
}
