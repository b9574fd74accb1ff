package quint.effects.internal.script;

import quint.effects.internal.words.English;

/** How long an effect lasts: the turns that end first, if it starts in my turn or in theirs. */
public enum EffectDuration {
  END_OF_TURN(1, 1, "until the end of this turn"),
  START_OF_MY_NEXT_TURN(2, 1, "until " + English.MY + " next turn"),
  END_OF_MY_NEXT_TURN(3, 2, "until the end of " + English.MY + " next turn"),
  END_OF_THEIR_NEXT_TURN(2, 3, "until the end of " + English.THEIR + " next turn"),
  END_OF_GAME(0, 0, "for the rest of the game");

  private final int inMyTurn;
  private final int inTheirTurn;
  private final String text;

  EffectDuration(int inMyTurn, int inTheirTurn, String text) {
    this.inMyTurn = inMyTurn;
    this.inTheirTurn = inTheirTurn;
    this.text = text;
  }

  /** An effect in words. A trigger on a turn that comes only once says when, not how long. */
  public String told(String does) {
    String turn =
        switch (this) {
          case END_OF_TURN -> "each";
          case END_OF_MY_NEXT_TURN -> English.MY;
          case END_OF_THEIR_NEXT_TURN, START_OF_MY_NEXT_TURN -> English.THEIR;
          case END_OF_GAME -> "";
        };
    String time = this == END_OF_TURN ? "at the end of " : "at the start of ";
    String trigger = time + turn + " turn, ";
    return does.startsWith(trigger) && !does.contains(", and ")
        ? time
            + (this == END_OF_TURN ? "this" : turn + " next")
            + " turn, "
            + does.substring(trigger.length())
        : text + ", " + does;
  }

  /**
   * The turns that an effect has left as it starts. If turns don't alternate, only those that it
   * waits for count.
   */
  public int turns(boolean myTurn, boolean turnsAlternate) {
    if (turnsAlternate || this == END_OF_GAME) {
      return myTurn ? inMyTurn : inTheirTurn;
    }
    return this == (myTurn ? END_OF_MY_NEXT_TURN : END_OF_THEIR_NEXT_TURN) ? 2 : 1;
  }

  /** Whether the end of a turn counts, where turns don't alternate. */
  public boolean counts(boolean myTurn, boolean mineIsNext) {
    return switch (this) {
      case START_OF_MY_NEXT_TURN -> mineIsNext;
      case END_OF_MY_NEXT_TURN -> myTurn;
      case END_OF_THEIR_NEXT_TURN -> !myTurn;
      default -> true;
    };
  }
}
