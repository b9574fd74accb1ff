package quint.presenter.internal.view;

/**
 * What a player can ask for besides a move. {@link GameView} says which of these a game has now.
 */
public enum Command {
  /** Takes back the last choice, if it has shown nothing new. This works against a peer too. */
  TAKE_BACK("Take back"),
  /** Goes back to the start of the player's last move. */
  UNDO("Undo"),
  REDO("Redo"),
  HINT("Hint"),
  /** Stands for {@link Intent.Say}. */
  CHAT("Chat"),
  RESTART("Restart"),
  SOLUTION("Solution"),
  SKIP("Skip"),
  RESIGN("Resign"),
  LEAVE("Leave"),
  /** The next player has the screen to themselves. */
  SHOW_HAND("Show my hand"),
  /** Lets a chance to respond go by, without taking the screen. */
  PASS("Pass"),
  REMATCH("Play again"),
  /** Goes on to the next level, lesson or puzzle. */
  NEXT("Next"),
  /** Leaves when nothing comes next. */
  DONE("Done"),
  /** Plays the next turn of a solution. */
  STEP("Play it"),
  WATCH_AGAIN("Watch again");

  private final String label;

  Command(String label) {
    this.label = label;
  }

  /** What its button usually says. */
  public String label() {
    return label;
  }
}
