package quint.engine.text;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.engine.Answer;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.Components;
import quint.engine.Event;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.PlayerSet;
import quint.engine.Table;
import quint.engine.Zone;
import quint.engine.internal.TableState;
import quint.engine.internal.ViewFilter;

/**
 * An event, without the cards that its readers may not see. It holds no table, since one shuffle
 * can be thousands of events.
 *
 * @param sourceSize for a move, how many cards its source held before it
 * @param targetSize for a move, how many other cards its target holds
 * @param otherCard for a link, the id of the other card
 */
record SeenEvent(
    Event event,
    Components box,
    int turn,
    PlayerId active,
    int sourceSize,
    int targetSize,
    String otherCard) {
  static List<SeenEvent> all(Table start, List<Event> events, PlayerSet limitedTo) {
    List<SeenEvent> seenEvents = new ArrayList<>(events.size());
    TableState table = INTERNALS.state(start);
    for (Event event : events) {
      Event seen = event;
      for (PlayerId viewer : start.components().players()) {
        seen = limitedTo.includes(viewer) ? ViewFilter.hide(seen, table, viewer) : seen;
      }
      int turn = table.turn();
      PlayerId active = PlayerId.of(table.active());
      int source = event instanceof Event.MoveCard move ? size(table, move.from()) : 0;
      String other =
          event instanceof Event.ChangeValue change
              ? known(table, change.other(), limitedTo)
              : CardKind.HIDDEN.id();
      table.apply(event);
      int target = event instanceof Event.MoveCard move ? size(table, move.to()) - 1 : 0;
      seenEvents.add(new SeenEvent(seen, start.components(), turn, active, source, target, other));
    }
    return seenEvents;
  }

  private static String known(TableState table, @Nullable Place place, PlayerSet limitedTo) {
    boolean isKnown =
        place != null
            && limitedTo.players().stream()
                .allMatch(
                    viewer ->
                        viewer.ordinal() >= table.catalog().players()
                            || table.isKnown(table.cardAt(place), viewer.ordinal()));
    return place != null && isKnown
        ? table.catalog().kind(table.kind(table.cardAt(place))).id()
        : CardKind.HIDDEN.id();
  }

  private static int size(TableState table, @Nullable Place place) {
    return place == null ? 0 : table.size(table.catalog().idOf(place.pile()));
  }

  CardKind kind(String id) {
    return Phrases.kind(box, id);
  }

  /** The event, which must be a move. */
  Event.MoveCard move() {
    return (Event.MoveCard) event;
  }

  /** The event, which must be a change. */
  Event.ChangeValue change() {
    return (Event.ChangeValue) event;
  }

  /** The card's number that it changes, if it does. */
  Optional<CardNumber> number() {
    return event instanceof Event.ChangeValue change
        ? Optional.ofNullable(change.number()).flatMap(box::cardNumber)
        : Optional.empty();
  }

  /** The pack's own line for the log, if it is one. */
  Optional<String> line() {
    return event instanceof Event.Choose choice
            && choice.manner() == Event.Manner.SHOWN
            && choice.answer() instanceof Answer.Option line
        ? Optional.of(line.label())
        : Optional.empty();
  }

  /** Whether a player picks a card. */
  boolean isPick() {
    return event instanceof Event.Choose choice
        && choice.manner() != Event.Manner.SHOWN
        && choice.answer() instanceof Answer.Pick;
  }

  Place from() {
    return Objects.requireNonNull(move().from());
  }

  Place to() {
    return Objects.requireNonNull(move().to());
  }

  /** Whoever a move is told as done by, unless a card caused it. */
  PlayerId mover() {
    return Stream.of(move().from(), move().to())
        .filter(Objects::nonNull)
        .map(Place::holder)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(active);
  }

  /** Whether a place is in this collection, or in a pile that is like it. */
  boolean isIn(Place place, Zone zone) {
    return box.rule(place.pile()).like() == zone;
  }

  /** Whether it only ends the turn, or is the drawing that the turn's own rules do. */
  boolean isRoutine() {
    return event instanceof Event.EndTurn
        || (event instanceof Event.MoveCard move
            && move.cause() == null
            && (move.reason() == Event.Reason.DRAW || move.reason() == Event.Reason.SHUFFLE));
  }

  boolean endsAnEffect() {
    return event instanceof Event.MoveCard move
        && move.to() == null
        && kind(move.card()).isMarker();
  }

  /** The card whose ability did this. */
  @Nullable String cause() {
    if (event instanceof Event.MoveCard move) {
      return move.cause();
    }
    return event instanceof Event.ChangeValue change ? change.cause() : null;
  }
}
