package quint.engine.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quint.engine.Audience;
import quint.engine.Event;
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.Table;

/** An event as the audience sees it, with the whole table before it. */
record Beat(Event event, Table before) {
  static List<Beat> all(Table start, List<Event> events, Audience limitedTo) {
    List<Beat> beats = new ArrayList<>(events.size());
    Table table = start;
    for (Event event : events) {
      Event seen = event;
      for (Player viewer : Player.values()) {
        seen = limitedTo.includes(viewer) ? table.redact(seen, viewer) : seen;
      }
      beats.add(new Beat(seen, table));
      table = table.after(event);
    }
    return beats;
  }

  /** The event, which must be a move. */
  Event.MoveCard move() {
    return (Event.MoveCard) event;
  }

  Place from() {
    return Objects.requireNonNull(move().from());
  }

  Place to() {
    return Objects.requireNonNull(move().to());
  }

  /** Whether it only ends the turn, or is the drawing that the turn's own rules do. */
  boolean isRoutine() {
    return event instanceof Event.EndTurn
        || (event instanceof Event.MoveCard move
            && move.cause() == null
            && (move.reason() == Event.Reason.DRAW || move.reason() == Event.Reason.SHUFFLE));
  }

  /** The card whose ability did this. */
  @Nullable String cause() {
    if (event instanceof Event.MoveCard move) {
      return move.cause();
    }
    return event instanceof Event.ChangeValue change ? change.cause() : null;
  }
}
