package quint.client.internal.table;

import java.util.Optional;
import quint.client.internal.sound.Sfx;
import quint.presenter.internal.view.Beat;

/** How long each beat of an animation takes, and how it sounds. */
final class BeatEffects {
  private BeatEffects() {}

  static double seconds(Beat beat) {
    return switch (beat.kind()) {
      case CHOOSE -> beat.quick() ? 0 : 0.45;
      case REVEAL, SAY, DEAL, TRICK -> 0.9;
      case DRAW -> 0.15;
      case SHUFFLE -> 0.45;
      case PLAY -> beat.quick() ? 0.36 : 0.85;
      case DISCARD, SWAP, MOVE, CREATE, REMOVE -> beat.quick() ? 0.36 : 0.65;
      case RAISE, LOWER -> beat.quick() ? 0.4 : 0.7;
      case END_TURN, END_ROUND, END_GAME -> 0.25;
    };
  }

  static Optional<Sfx> sound(Beat beat) {
    return Optional.ofNullable(
        switch (beat.kind()) {
          case REVEAL -> Sfx.REVEAL;
          case DRAW, DEAL, TRICK, MOVE -> Sfx.DRAW;
          case PLAY -> Sfx.PLAY;
          case DISCARD -> Sfx.DISCARD;
          case SHUFFLE -> Sfx.SHUFFLE;
          case SWAP -> Sfx.SWAP;
          case CREATE -> Sfx.CREATE;
          case REMOVE -> Sfx.REMOVE;
          case RAISE -> Sfx.VALUE_UP;
          case LOWER -> Sfx.VALUE_DOWN;
          case CHOOSE, SAY, END_TURN, END_ROUND, END_GAME -> null;
        });
  }
}
