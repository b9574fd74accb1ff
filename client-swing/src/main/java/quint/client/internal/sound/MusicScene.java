package quint.client.internal.sound;

/** Where the player is, which decides the tunes that are played. */
public enum MusicScene {
  SILENCE,
  TITLE,
  GAME,
  PUZZLE,
  JOURNEY
}
