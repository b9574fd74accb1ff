package quint.presenter.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import quint.engine.CardNumber;
import quint.engine.Components;
import quint.engine.Event;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.text.Narration;
import quint.engine.text.Narrator;
import quint.engine.text.Sentence;
import quint.presenter.internal.view.LogLine;

/**
 * A game's log as one screen may read it. Events are put into words as they come, and each line
 * appears when the table has shown what it tells of.
 */
final class GameLog {
  private static final int LINES_KEPT = 1_000;

  /** Telling takes time, so a very long game that is loaded is told only from near its end. */
  private static final int EVENTS_RETOLD = 3_000;

  /**
   * A line that waits for the table.
   *
   * @param due how many events must have been shown
   */
  private record Told(Sentence sentence, int due, LogLine.Kind kind, String text) {}

  /** A line in the log. A note has no events, and its {@code end} is 0. */
  private record Entry(LogLine line, int end) {}

  private final Narrator narrator;
  private final Deque<Told> waiting = new ArrayDeque<>();
  private final List<Entry> entries = new ArrayList<>();
  private final List<Event> untold = new ArrayList<>();
  private final Map<Integer, String> notes = new HashMap<>();
  private @Nullable List<LogLine> lines;
  private @Nullable Narration narration;
  private Predicate<Event.ChangeValue> isLogged = change -> true;
  private String lastNote = "";
  private int told;
  private int lastId;

  GameLog(Narrator narrator) {
    this.narrator = narrator;
  }

  List<LogLine> lines() {
    if (lines == null) {
      lines = entries.stream().map(Entry::line).toList();
    }
    return lines;
  }

  /** The last move, if it was made in this turn or later. */
  Optional<String> latest(int turn) {
    for (int at = entries.size() - 1; at >= 0; at--) {
      LogLine line = entries.get(at).line();
      if (line.kind() == LogLine.Kind.MOVE) {
        return Optional.of(line).filter(move -> move.turn() >= turn).map(LogLine::text);
      }
    }
    return Optional.empty();
  }

  /** Goes on from another game, whose first {@code shared} events are those told so far. */
  void restart(Transcript game, int shared) {
    Components box = game.rules().components();
    isLogged =
        change ->
            !change.told()
                && Optional.ofNullable(change.number())
                    .flatMap(box::cardNumber)
                    .map(CardNumber::rule)
                    .orElseGet(() -> box.counter(change.card()))
                    .logged();
    showUpTo(shared);
    waiting.clear();
    entries.removeIf(entry -> entry.end() > shared);
    lines = null;
    List<Event> events = game.events();
    int kept = entries.stream().mapToInt(Entry::end).max().orElse(0);
    told = Math.max(kept, events.size() - EVENTS_RETOLD);
    while (told > kept && !(events.get(told - 1) instanceof Event.EndTurn)) {
      told--;
    }
    narration = narrator.follow(game.upTo(told));
    untold.clear();
    notes.clear();
    lastNote = "";
    add(events.subList(told, events.size()));
    showUpTo(events.size());
  }

  /** Tells of more events. Answers at their end wait, to be told with what they lead to. */
  void add(List<Event> events) {
    if (entries.size() > 2 * LINES_KEPT) {
      entries.subList(0, entries.size() - LINES_KEPT).clear();
      lines = null;
    }
    untold.addAll(events);
    int count = untold.size();
    while (count > 0 && isAnswer(untold.get(count - 1))) {
      count--;
    }
    tell(count);
  }

  /**
   * Has a bot's note follow the sentence about the event with this index, which is yet to be added.
   */
  void addNote(int at, String text) {
    if (!text.isBlank()) {
      notes.put(at, text.strip().replaceAll("\\s+", " "));
    }
  }

  /**
   * Tells the answers that wait if any is somebody else's, since this player must now act on it.
   */
  void briefBeforeAsking(PlayerId player) {
    if (untold.stream()
        .anyMatch(event -> event instanceof Event.Choose choice && choice.by() != player)) {
      tell(untold.size());
    }
  }

  /** The table has shown this many of the game's events. */
  void showUpTo(int shown) {
    while (!waiting.isEmpty() && waiting.element().due() <= shown) {
      Told next = waiting.remove();
      Sentence move = next.sentence();
      append(
          new LogLine(++lastId, next.kind(), next.text(), move.turn(), move.activePlayer()),
          move.to());
    }
  }

  /** Adds a line that is not about the game's events. */
  void note(LogLine.Kind kind, String text, Table now) {
    append(new LogLine(++lastId, kind, text, now.turn(), now.activePlayer()), 0);
  }

  private void append(LogLine line, int end) {
    entries.add(new Entry(line, end));
    lines = null;
  }

  private void tell(int count) {
    List<Event> events = untold.subList(0, count);
    for (Sentence sentence : Objects.requireNonNull(narration).add(events).take()) {
      int first = sentence.from();
      while (first < sentence.to() - 1 && isPreamble(events.get(first - told))) {
        first++;
      }
      waiting.add(new Told(sentence, first + 1, LogLine.Kind.MOVE, sentence.text()));
      for (int at = sentence.from(); at < sentence.to() && !notes.isEmpty(); at++) {
        String note = notes.remove(at);
        if (note != null && events.get(at - told) instanceof Event.Choose choice) {
          tellNote(sentence, first + 1, narrator.name(choice.by()) + ": “" + note + "”");
        }
      }
    }
    events.clear();
    told += count;
  }

  /** A bot often says the same with each answer of its turn, and once is enough. */
  private void tellNote(Sentence move, int due, String text) {
    if (!lastNote.equals(move.turn() + text)) {
      lastNote = move.turn() + text;
      waiting.add(new Told(move, due, LogLine.Kind.BOT_NOTE, text));
    }
  }

  private boolean isPreamble(Event event) {
    return isAnswer(event) || (event instanceof Event.ChangeValue change && !isLogged.test(change));
  }

  private static boolean isAnswer(Event event) {
    return event instanceof Event.Choose choice && choice.manner() != Event.Manner.SHOWN;
  }
}
