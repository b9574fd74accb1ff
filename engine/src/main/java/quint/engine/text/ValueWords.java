package quint.engine.text;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quint.engine.CardKind;
import quint.engine.Event;
import quint.engine.Place;
import quint.engine.Player;

/** Words for values that change. */
final class ValueWords {
  private final PlayerWords players;
  private final TableWords words;

  ValueWords(PlayerWords players, TableWords words) {
    this.words = words;
    this.players = players;
  }

  /** Whether one ability moves two cards' values the same way. */
  static boolean belongTogether(SeenEvent first, SeenEvent next) {
    return first.event() instanceof Event.ChangeValue one
        && next.event() instanceof Event.ChangeValue other
        && Objects.equals(one.cause(), other.cause())
        && verb(one).equals(verb(other))
        && !first.kind(one.card()).isMarker()
        && !first.kind(other.card()).isMarker();
  }

  Clause tell(List<SeenEvent> group) {
    SeenEvent first = group.get(0);
    Event.ChangeValue change = (Event.ChangeValue) first.event();
    Player holder = change.at().player();
    CardKind kind = first.kind(change.card());
    if (kind.isMarker()) {
      return tally(first, change, kind);
    }
    Player subject = first.cause() == null ? holder : null;
    List<String> parts = group.stream().map(seen -> part(seen, subject)).toList();
    return Clause.by(first, holder, verb(change), Phrases.list(parts));
  }

  private static Clause tally(SeenEvent seen, Event.ChangeValue change, CardKind counter) {
    Player holder = change.at().player();
    int by = change.to() - change.from();
    if (by == 0) {
      return Clause.by(holder, "stay", "at " + change.to() + " " + counter.name());
    }
    String cause = change.cause();
    String source =
        cause == null || cause.equals(counter.id())
            ? ""
            : (by > 0 ? " from " : " to ") + Phrases.name(seen.box(), cause);
    return Clause.by(
        holder,
        by > 0 ? "gain" : "lose",
        Math.abs(by) + " " + counter.name() + source + " (now " + change.to() + ")");
  }

  private String part(SeenEvent seen, @Nullable Player subject) {
    Event.ChangeValue change = (Event.ChangeValue) seen.event();
    Place at = change.at();
    if (Phrases.isHidden(change.card())) {
      return "a card in " + players.collection(at, subject);
    }
    String card = words.bareCardAt(change.card(), at);
    return players.whose(at.player(), subject)
        + " "
        + card
        + (change.from() == change.to() ? " at " : " from " + change.from() + " to ")
        + change.to();
  }

  private static String verb(Event.ChangeValue change) {
    if (Phrases.isHidden(change.card())) {
      return "change";
    }
    return change.to() == change.from() ? "leave" : change.to() > change.from() ? "raise" : "lower";
  }
}
