package quint.saves.internal;

import static quint.engine.internal.Internals.INTERNALS;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import quint.effects.BadInput;
import quint.effects.Packs;
import quint.effects.Problem;
import quint.engine.BotNote;
import quint.engine.BrokenRules;
import quint.engine.CardKind;
import quint.engine.Event;
import quint.engine.ImpossibleEvent;
import quint.engine.Refusal;
import quint.engine.Transcript;
import quint.engine.internal.TranscriptBuilder;
import quint.saves.internal.position.CardNames;
import quint.saves.internal.position.ParsedPosition;
import quint.saves.internal.position.PositionReader;

/** Reads a save as far as it is good, and checks its events by replaying them. */
final class SaveReader {

  private static final Pattern SAVE_KEY =
      Pattern.compile("\"quint\"\\s*:\\s*\"save\"|\\{\\s*\"event\"\\s*:", Pattern.CASE_INSENSITIVE);
  private static final String EVENT = "{\"event\":";
  private static final String RULES_FAIL = "the pack's rules fail here";
  private static final int OPENING_LINES = 3;

  /** Enough to reach the end of a header, if the key that marks it has been sorted last. */
  static final int OPENING_BYTES = PositionReader.MAX_BYTES + 1;

  /** A long game repeats a few thousand lines, and parsing is most of the cost of opening it. */
  private static final int LINES_REMEMBERED = 50_000;

  private final Path file;
  private final List<String> notices = new ArrayList<>();
  private final Map<Integer, BotNote> notes = new LinkedHashMap<>();

  private record Line(Event event, Optional<BotNote> note) {}

  SaveReader(Path file) {
    this.file = file;
  }

  /** Tells a save from a position, even one that has lost its header or its first lines. */
  static boolean isSave(byte[] opening) throws IOException {
    SaveLineReader lines = new SaveLineReader(new ByteArrayInputStream(opening));
    String first = lines.next();
    int count = 0;
    for (String line = first; line != null; line = lines.next()) {
      if (count++ < OPENING_LINES ? SAVE_KEY.matcher(line).find() : line.startsWith(EVENT)) {
        return true;
      }
    }
    return count == 1 && HeaderJson.OPENING.startsWith(first);
  }

  static boolean isSave(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return isSave(in.readNBytes(OPENING_BYTES));
    }
  }

  /** The save up to its first damage. Throws {@link BadInput} only if the header is unusable. */
  GameFile read(SaveLineReader lines, Packs packs) throws IOException {
    HeaderJson json = header(Objects.requireNonNull(lines.next()), lines.number(), packs);
    boolean secret = json.header().network() != null;
    TranscriptBuilder game;
    try {
      game = INTERNALS.extend(json.start());
    } catch (BrokenRules | Refusal broken) {
      throw new BadInput(problem(1, explain(RULES_FAIL, broken, secret)));
    }
    String damage = null;
    try {
      readEvents(lines, new CardNames(json.start().rules().components()), game);
    } catch (BadJson bad) {
      damage = explain("this line is damaged", bad, secret);
    } catch (ImpossibleEvent impossible) {
      secret &= game.build().table().result() == null;
      damage = explain("the rules could not have produced this event", impossible, secret);
    } catch (BrokenRules | Refusal broken) {
      damage = explain(RULES_FAIL, broken, secret);
    }
    Problem found = damage == null ? null : problem(lines.number(), damage);
    Transcript transcript = game.build();
    for (Map.Entry<Integer, BotNote> note : notes.entrySet()) {
      transcript = INTERNALS.noted(transcript, note.getKey(), note.getValue());
    }
    ParsedPosition played =
        new ParsedPosition(json.header().pack(), transcript, Optional.empty(), true);
    return new GameFile(file, played, json.header(), notices, found);
  }

  /** The details of a failure may name any card, so a network game's are left out. */
  private static String explain(String what, RuntimeException failure, boolean secret) {
    return secret
        ? what + ". No more is said, since it might show your opponent's cards"
        : what + ": " + failure.getMessage();
  }

  /** A reason, which may already end in a full stop or a question mark, and then advice. */
  static String withAdvice(String reason, String advice) {
    return reason + (reason.endsWith(".") || reason.endsWith("?") ? " " : ". ") + advice;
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
      return compilePack(json, lineNumber, packs);
    } catch (BadJson bad) {
      boolean secret =
          line.contains("\"network\":") && String.valueOf(bad.getMessage()).contains("start table");
      throw new BadInput(
          problem(
              lineNumber,
              withAdvice(
                  explain("this save's header is damaged", bad, secret),
                  "The game can't be opened without it; use another copy of the file.")));
    }
  }

  private HeaderJson compilePack(JsonNode json, int lineNumber, Packs packs) {
    try {
      return HeaderJson.read(json, packs);
    } catch (BadInput badPack) {
      Problem cause = problem(lineNumber, "the pack inside this save can't be loaded:");
      throw new BadInput(Stream.concat(Stream.of(cause), badPack.problems().stream()).toList());
    }
  }

  private void readEvents(SaveLineReader lines, CardNames names, TranscriptBuilder game)
      throws IOException {
    UnaryOperator<String> ids = typed -> names.find(typed).map(CardKind::id).orElse(typed);
    Function<String, Line> parser = line -> parse(JsonLine.read(line), ids);
    Map<String, Line> parsed = new HashMap<>();
    int count = 0;
    for (String line = lines.next(); line != null; line = lines.next()) {
      if (parsed.size() == LINES_REMEMBERED) {
        parsed.clear();
      }
      try {
        Line next = parsed.computeIfAbsent(line, parser);
        game.add(next.event());
        int at = count++;
        next.note().ifPresent(note -> notes.put(at, note));
      } catch (BadJson bad) {
        if (!JsonLine.isCutShort(line) || !lines.isAtEnd()) {
          throw bad;
        }
        String torn = "the last line is torn, as an interrupted write leaves it, and was dropped";
        notices.add(problem(lines.number(), torn).headline());
      }
    }
  }

  private static Line parse(JsonNode json, UnaryOperator<String> ids) {
    Optional<BotNote> note =
        json instanceof ObjectNode object && json.path("event").asText().equalsIgnoreCase("choose")
            ? NoteJson.take(object)
            : Optional.empty();
    return new Line(EventJson.read(json, ids), note);
  }

  private Problem problem(int line, String message) {
    return new Problem(file.toString(), line, 0, message, "");
  }
}
