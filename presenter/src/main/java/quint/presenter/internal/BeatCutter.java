package quint.presenter.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.engine.Answer;
import quint.engine.CardNumber;
import quint.engine.Components;
import quint.engine.CounterRule;
import quint.engine.Event;
import quint.engine.PileRule;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Zone;
import quint.engine.internal.program.TurnOptions;
import quint.presenter.internal.view.Beat;

/** Decides which events are seen as one {@link Beat}, and of what kind. */
final class BeatCutter {
  private final Components box;

  BeatCutter(Components box) {
    this.box = box;
  }

  /**
   * Whether an event changes only a counter that is not drawn, or is an option that shows nothing.
   * A pass is one, so that the beats don't tell whether anybody was asked to respond.
   */
  boolean isSilent(Event event) {
    if (event instanceof Event.Choose choice) {
      return !box.isBasic()
          && choice.answer() instanceof Answer.Option
          && !isLine(choice)
          && !isForcedEnd(choice);
    }
    return event instanceof Event.ChangeValue change
        && !endsRound(event)
        && !number(change)
            .map(CardNumber::rule)
            .orElseGet(() -> box.counter(change.card()))
            .shown();
  }

  /** Whether it is a pack's own line. */
  static boolean isLine(Event.Choose choice) {
    return choice.manner() == Event.Manner.SHOWN && choice.answer() instanceof Answer.Option;
  }

  /** Whether a free-order turn ends because no action is left. */
  static boolean isForcedEnd(Event.Choose choice) {
    return choice.manner() == Event.Manner.FORCED && choice.answer().equals(TurnOptions.END_TURN);
  }

  private Optional<CardNumber> number(Event.ChangeValue change) {
    return Optional.ofNullable(change.number()).flatMap(box::cardNumber);
  }

  /** More wounds are less health. */
  private Beat.Kind kind(Event.ChangeValue change) {
    Optional<CardNumber> number = number(change);
    if (change.other() != null || number.filter(CardNumber::isYesOrNo).isPresent()) {
      return Beat.Kind.STATE;
    }
    return change.to() > change.from() == number.map(CardNumber::countsAgainst).isEmpty()
        ? Beat.Kind.RAISE
        : Beat.Kind.LOWER;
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
      return endsRound(change) ? Beat.Kind.END_ROUND : kind(change);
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
    } else if (last instanceof Event.Choose said && isLine(said)) {
      // A verb's line is read while its first change is seen.
      return next instanceof Event.ChangeValue change && change.told();
    } else if (last instanceof Event.ChangeValue change) {
      // A value that goes back to the printed one is part of the move that follows it.
      return next instanceof Event.MoveCard move
          ? change.number() == null
              && change.at().equals(move.from())
              && move.to() != null
              && !move.to().pile().name().equals(change.at().pile().name())
          : next instanceof Event.ChangeValue other
              && (!other.at().equals(change.at())
                  || !Objects.equals(other.number(), change.number()))
              && (kind(other) == Beat.Kind.STATE) == (kind(change) == Beat.Kind.STATE)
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
