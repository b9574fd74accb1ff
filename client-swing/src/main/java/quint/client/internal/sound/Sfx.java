package quint.client.internal.sound;

/** A short sound for something that happened. The last three are jingles, which duck the music. */
public enum Sfx {
  DRAW,
  PLAY,
  DISCARD,
  SHUFFLE,
  DEAL,
  /** A trick is swept up. */
  TRICK,
  SWAP,
  VALUE_UP,
  VALUE_DOWN,
  CREATE,
  REMOVE,
  REVEAL,
  /** It is the listener's turn. */
  TURN,
  /** The focus moved: the faintest tick. */
  CURSOR,
  SELECT,
  BACK,
  REFUSED,
  CHAT,
  /** A few letters of a rival's line. */
  SPEECH,
  /** A relic is won, or something is unlocked. */
  RELIC,
  LIFE_LOST,
  WIN,
  LOSE,
  /** The game ended in a draw. */
  TIE
}
