package quint.client.internal.table;

import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import quint.client.internal.sound.Effect;
import quint.engine.Answer;
import quint.engine.Event;
import quint.engine.Player;
import quint.engine.Table;

/** Cuts a stream of events into beats, each of which is seen as one thing, and times them. */
final class Beats {
  private Beats() {}

  /** Takes the next beat off a queue that is not empty. */
  static List<Event> next(Deque<Event> queue) {
    List<Event> beat = new ArrayList<>(List.of(queue.remove()));
    while (!queue.isEmpty() && continues(beat, queue.element())) {
      beat.add(queue.remove());
    }
    return beat;
  }

  /**
   * How long to stay on a beat.
   *
   * @param own whether the viewer is the one acting, and so needs no time to follow it
   */
  static double seconds(List<Event> beat, boolean own) {
    Event last = beat.get(beat.size() - 1);
    if (last instanceof Event.Choose choice) {
      return switch (choice.manner()) {
        case SHOWN -> 0.9;
        case FORCED -> 0;
        case ASKED -> own || choice.answer() instanceof Answer.Slot ? 0 : 0.45;
      };
    } else if (last instanceof Event.MoveCard move) {
      return switch (move.reason()) {
        case DRAW -> 0.15;
        case SHUFFLE -> 0.45;
        case PLAY -> own ? 0.36 : 0.85;
        default -> own || move.cause() == null ? 0.36 : 0.65;
      };
    }
    return last instanceof Event.ChangeValue ? (own ? 0.4 : 0.7) : 0.25;
  }

  /** Who does what a beat shows, given the table before it. */
  static Player actor(List<Event> beat, Table before) {
    return beat.get(beat.size() - 1) instanceof Event.Choose choice
        ? choice.player()
        : before.active();
  }

  /** The player whose board wins with this beat, if any. */
  static Optional<Player> goalReachedBy(List<Event> beat) {
    return beat.get(beat.size() - 1) instanceof Event.EndGame end
            && end.ending() == Event.Ending.GOAL
        ? Stream.of(Player.values()).filter(end.winner()::is).findAny()
        : Optional.empty();
  }

  static Optional<Effect> sound(List<Event> beat) {
    Event last = beat.get(beat.size() - 1);
    if (last instanceof Event.MoveCard move) {
      return Optional.of(
          switch (move.reason()) {
            case DRAW, MOVE -> Effect.DRAW;
            case PLAY -> Effect.PLAY;
            case DISCARD -> Effect.DISCARD;
            case SHUFFLE -> Effect.SHUFFLE;
            case SWAP -> Effect.SWAP;
            case CREATE, TRANSFORM -> Effect.CREATE;
            case REMOVE -> Effect.REMOVE;
          });
    } else if (last instanceof Event.ChangeValue change) {
      return Optional.of(change.to() > change.from() ? Effect.VALUE_UP : Effect.VALUE_DOWN);
    }
    boolean shown = last instanceof Event.Choose choice && choice.manner() == Event.Manner.SHOWN;
    return shown ? Optional.of(Effect.REVEAL) : Optional.empty();
  }

  private static boolean continues(List<Event> beat, Event next) {
    Event last = beat.get(beat.size() - 1);
    if (last instanceof Event.ChangeValue change) {
      // A value that goes back to the printed one is part of the move that follows it.
      return next instanceof Event.MoveCard move
          ? change.at().equals(move.from())
              && move.to() != null
              && move.to().zone() != change.at().zone()
          : next instanceof Event.ChangeValue other
              && !other.at().equals(change.at())
              && Objects.equals(other.cause(), change.cause());
    } else if (last instanceof Event.MoveCard move
        && next instanceof Event.MoveCard other
        && move.reason() == other.reason()) {
      long moves = beat.stream().filter(Event.MoveCard.class::isInstance).limit(2).count();
      return switch (move.reason()) {
        case SHUFFLE -> true;
        case SWAP, TRANSFORM -> moves == 1;
        default -> false;
      };
    }
    return false;
  }
}
