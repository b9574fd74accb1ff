package quint.engine.text;

import java.util.Objects;
import quint.engine.Event;

/** Which moves are told in one line. */
final class MoveGroups {
  private MoveGroups() {}

  /**
   * Whether two events do the same to different cards, as several draws or a shuffle's moves do.
   */
  static boolean belongTogether(SeenEvent first, SeenEvent next) {
    Event.MoveCard one = first.move();
    if (!(next.event() instanceof Event.MoveCard other)
        || other.reason() != one.reason()
        || !Objects.equals(other.cause(), one.cause())
        || other.faceDown() != one.faceDown()) {
      return false;
    } else if (!Phrases.sameCollection(one.to(), other.to())) {
      return one.reason() == Event.Reason.DRAW
          && first.from().holder() == null
          && Phrases.sameCollection(one.from(), other.from())
          && first
              .box()
              .rule(first.to().pile())
              .group()
              .equals(next.box().rule(next.to().pile()).group());
    }
    return one.reason() == Event.Reason.SHUFFLE
        || (one.reason() != Event.Reason.PLAY
            && Phrases.sameCollection(one.from(), other.from())
            && !Phrases.sameCollection(one.from(), one.to())
            && Objects.equals(one.host(), other.host())
            && MoveWords.role(first) == MoveWords.role(next));
  }

  /** Whether an event is the second half of a swap or a transformation. */
  static boolean completes(Event.MoveCard first, Event next) {
    return next instanceof Event.MoveCard second
        && second.reason() == first.reason()
        && Phrases.sameCollection(first.from(), second.to())
        && Phrases.sameCollection(first.to(), second.from());
  }
}
