package quint.client.internal.sound;

/** Where the player is, which decides the tunes that are played. */
public enum Scene {
  SILENCE,
  TITLE,
  GAME,
  PUZZLE
}
