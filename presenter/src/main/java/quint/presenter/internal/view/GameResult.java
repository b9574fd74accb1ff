package quint.presenter.internal.view;

/**
 * How a game came out.
 *
 * @param headline such as "You lose"
 * @param detail such as "Classic wins on turn 12"
 * @param sentence both in one, for where there is no room for a headline
 */
public record GameResult(Outcome outcome, String headline, String detail, String sentence) {
  /** For the people at this screen. It is a win unless the only one of them has lost. */
  public enum Outcome {
    WIN,
    LOSS,
    DRAW
  }
}
