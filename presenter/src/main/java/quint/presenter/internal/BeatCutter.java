package quint.presenter.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.engine.Answer;
import quint.engine.Components;
import quint.engine.CounterRule;
import quint.engine.Event;
import quint.engine.PileRule;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Zone;
import quint.presenter.internal.view.Beat;

/** Decides which events are seen as one {@link Beat}, and of what kind. */
final class BeatCutter {
  private final Components box;

  BeatCutter(Components box) {
    this.box = box;
  }

  /** Whether an event changes only a counter that is not drawn. */
  boolean isSilent(Event event) {
    return event instanceof Event.ChangeValue change
        && !box.counter(change.card()).shown()
        && !endsRound(event);
  }

  /** Takes the events of the next beat from a queue that is not empty. */
  List<Event> take(Deque<Event> queue) {
    List<Event> events = new ArrayList<>(List.of(queue.remove()));
    while (!queue.isEmpty() && continues(events, queue.element())) {
      events.add(queue.remove());
    }
    return events;
  }

  Beat.Kind kind(List<Event> events) {
    Event last = events.get(events.size() - 1);
    if (last instanceof Event.MoveCard move) {
      if (taker(move).isPresent()) {
        return Beat.Kind.TRICK;
      } else if (move.reason() == Event.Reason.DRAW
          && events.stream().filter(Event.MoveCard.class::isInstance).count() > 1) {
        return Beat.Kind.DEAL;
      }
      return move.reason() == Event.Reason.TRANSFORM
          ? Beat.Kind.CREATE
          : Beat.Kind.valueOf(move.reason().name());
    } else if (last instanceof Event.ChangeValue change) {
      return endsRound(change)
          ? Beat.Kind.END_ROUND
          : change.to() > change.from() ? Beat.Kind.RAISE : Beat.Kind.LOWER;
    } else if (last instanceof Event.Choose choice) {
      if (choice.manner() != Event.Manner.SHOWN) {
        return Beat.Kind.CHOOSE;
      }
      return choice.answer() instanceof Answer.Option ? Beat.Kind.SAY : Beat.Kind.REVEAL;
    }
    return last instanceof Event.EndGame ? Beat.Kind.END_GAME : Beat.Kind.END_TURN;
  }

  /** The player to whom a move takes a card of a trick. */
  Optional<PlayerId> taker(Event.MoveCard move) {
    Place from = move.from();
    return from == null
            || move.reason() == Event.Reason.SHUFFLE
            || move.reason() == Event.Reason.SWAP
            || from.holder() != null
            || box.rule(from.pile()).look() != PileRule.Look.TRICK
        ? Optional.empty()
        : Optional.ofNullable(move.to()).map(Place::holder);
  }

  /** Whether these events deal anew before anybody plays. */
  static boolean deals(Collection<Event> events) {
    return events.stream()
        .takeWhile(event -> !(event instanceof Event.EndTurn))
        .anyMatch(
            event ->
                event instanceof Event.MoveCard move
                    && (move.reason() == Event.Reason.SHUFFLE || isFromTheTable(move)));
  }

  private boolean endsRound(Event event) {
    return event instanceof Event.ChangeValue change
        && change.card().equals(CounterRule.ROUND)
        && Snapshots.hasPhases(box);
  }

  private boolean continues(List<Event> beat, Event next) {
    Event last = beat.get(beat.size() - 1);
    if (endsRound(last) || endsRound(next) || isSilent(next)) {
      return false;
    } else if (last instanceof Event.ChangeValue change) {
      // A value that goes back to the printed one is part of the move that follows it.
      return next instanceof Event.MoveCard move
          ? change.at().equals(move.from())
              && move.to() != null
              && !move.to().pile().name().equals(change.at().pile().name())
          : next instanceof Event.ChangeValue other
              && !other.at().equals(change.at())
              && Objects.equals(other.cause(), change.cause());
    } else if (last instanceof Event.MoveCard move
        && next instanceof Event.MoveCard other
        && move.reason() == other.reason()) {
      long moves = beat.stream().filter(Event.MoveCard.class::isInstance).limit(2).count();
      boolean sameSource = samePile(move.from(), other.from());
      boolean sameTarget = samePile(move.to(), other.to());
      return switch (move.reason()) {
        case SHUFFLE -> true;
        case SWAP, TRANSFORM -> moves == 1;
        case DRAW -> isFromTheTable(move) && sameSource && (moves > 1 || !sameTarget);
        case MOVE, DISCARD -> !box.isBasic() && sameSource && sameTarget;
        default -> false;
      };
    }
    return !box.isBasic()
        && last instanceof Event.Choose shown
        && next instanceof Event.Choose also
        && isReveal(shown)
        && isReveal(also)
        && shown.by() == also.by();
  }

  /** Cards that are shown in a hand stay face up, so they need not be shown one by one. */
  private boolean isReveal(Event.Choose choice) {
    return choice.manner() == Event.Manner.SHOWN
        && choice.answer() instanceof Answer.Pick pick
        && box.rule(pick.place().pile()).like() == Zone.HAND;
  }

  private static boolean isFromTheTable(Event.MoveCard move) {
    return move.reason() == Event.Reason.DRAW
        && move.from() != null
        && move.from().holder() == null;
  }

  private static boolean samePile(@Nullable Place one, @Nullable Place other) {
    return one != null && other != null && one.pile().equals(other.pile());
  }
}
