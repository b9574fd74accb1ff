package quint.puzzles.internal;

/** Something that a solution does. It is read from the events, so any card can do it. */
public enum Idea {
  /** The value of a card on the solver's board changes. */
  CHANGE,
  /** A card moves within the solver's board. */
  REORDER,
  /** A card goes from the solver's board to a pile or a hand, or out of the game. */
  DISCARD,
  /** A card comes to the solver's board from the opponent's. */
  TRADE,
  /** Several cards are played in one turn. */
  CHAIN,
  /** A card is played that had to come back from a discard pile first. */
  RECALL
}
