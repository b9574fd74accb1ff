package quint.client.internal.table;

import java.util.Optional;
import quint.client.internal.sound.Sfx;
import quint.presenter.internal.view.Beat;

/** How long each beat of an animation takes, and how it sounds. */
final class BeatEffects {
  /** How long a finished trick lies on the table before it is taken. */
  static final double TRICK_SECONDS = 0.85;

  private static final double DEAL_SECONDS = 0.9;
  private static final double MOST_STAGGER = 0.05;

  private BeatEffects() {}

  /** {@code brisk} is for cards that have nothing to read, whose games have many short turns. */
  static double seconds(Beat beat, boolean brisk) {
    boolean quick = beat.quick() || brisk;
    double last = stagger(beat) * (beat.moves().size() - 1);
    return switch (beat.kind()) {
      case CHOOSE -> beat.text().isEmpty() ? quick ? 0 : 0.45 : 0.5;
      case REVEAL -> brisk ? 1.3 : 0.9;
      case SAY -> 0.8;
      case DEAL -> last + 0.3;
      case TRICK -> 0.3;
      case DRAW -> isTurnedUp(beat) ? 0.5 : 0.15;
      case SHUFFLE -> 0.45;
      case PLAY -> quick ? 0.36 : 0.85;
      case DISCARD, SWAP, MOVE, CREATE, REMOVE ->
          last + (brisk && beat.moves().size() > 1 ? 0.15 : quick ? 0.36 : 0.65);
      case RAISE, LOWER -> brisk ? 0.15 : quick && beat.text().isEmpty() ? 0.4 : 0.7;
      case STATE -> beat.text().isEmpty() ? 0.15 : 0.6;
      case END_TURN -> brisk ? 0 : 0.25;
      case END_ROUND -> beat.quick() ? 0 : 0.2;
      case END_GAME -> 0.25;
    };
  }

  /** The seconds from one card's leaving to the next one's. */
  static double stagger(Beat beat) {
    return beat.kind() == Beat.Kind.DEAL
        ? Math.min(MOST_STAGGER, DEAL_SECONDS / beat.moves().size())
        : 0;
  }

  /** Whether a card is dealt to the middle, where everybody wants to see it. */
  private static boolean isTurnedUp(Beat beat) {
    return beat.moves().stream()
        .map(Beat.CardMove::to)
        .anyMatch(to -> to != null && to.holder() == null);
  }

  static Optional<Sfx> sound(Beat beat) {
    return Optional.ofNullable(
        switch (beat.kind()) {
          case REVEAL -> Sfx.REVEAL;
          case DRAW, MOVE -> Sfx.DRAW;
          case DEAL -> Sfx.DEAL;
          case TRICK -> Sfx.TRICK;
          case PLAY -> Sfx.PLAY;
          case DISCARD -> Sfx.DISCARD;
          case SHUFFLE -> Sfx.SHUFFLE;
          case SWAP -> Sfx.SWAP;
          case CREATE -> Sfx.CREATE;
          case REMOVE -> Sfx.REMOVE;
          case RAISE -> Sfx.VALUE_UP;
          case LOWER -> Sfx.VALUE_DOWN;
          case CHOOSE, SAY, STATE, END_TURN, END_ROUND, END_GAME -> null;
        });
  }
}
