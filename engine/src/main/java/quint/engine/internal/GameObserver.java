package quint.engine.internal;

import quint.engine.Event;
import quint.engine.Recorder;

/**
 * Follows a game in the engine's own numbers. Unlike a {@link Recorder} it needs no events, so the
 * game runs nearly as fast as one that nobody follows. It must not ask who knows a card.
 */
public interface GameObserver {
  /** A seat is about to give the answer with this index. */
  void answering(Interpreter game, int index);

  /** A card has just been played from a pile. */
  void played(TableState table, int card, int from);

  /** A card of this kind is there at the start, or has come into the game. */
  void appeared(int kind);

  /** A turn, or set-up, has ended, and the next has not begun. */
  void turnEnded(TableState table);

  void gameEnded(Event.Ending ending);
}
