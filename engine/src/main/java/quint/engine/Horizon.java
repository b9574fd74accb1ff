package quint.engine;

/** How far a game that is used for looking ahead may run. */
public enum Horizon {
  /** To where a move is judged: after the turn's last goal check, so before any drawing. */
  VERDICT,
  /** Through the end of the turn, but not into the next one. */
  TURN_END,
  /** As far as the rules go. */
  GAME_END
}
