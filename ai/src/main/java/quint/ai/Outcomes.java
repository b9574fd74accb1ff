package quint.ai;

import java.util.List;
import quint.ai.internal.OutcomeFinder;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Refusal;
import quint.engine.Transcript;

/**
 * Lists every distinct {@link Outcome} of a turn, over all the answers of all the players. A way in
 * which the pack loops has none.
 */
public final class Outcomes {
  private Outcomes() {}

  /**
   * For the turn that a transcript's table is in.
   *
   * @throws Refusal past 50,000 outcomes or a million answers
   */
  public static List<Outcome> of(Transcript transcript) {
    Transcript setUp = transcript.table().turn() == 0 ? transcript.settled() : transcript;
    return of(setUp.game(Horizon.TURN_END, null));
  }

  /**
   * For the turn that a game is in, in the order of the answers. The game is left as it is. Hidden
   * cards and shuffles are the game's own, so the result may tell what a player can't know.
   *
   * @throws Refusal past 50,000 outcomes or a million answers
   */
  public static List<Outcome> of(Game game) {
    Game root = game.copy();
    root.stopAt(Horizon.TURN_END);
    return new OutcomeFinder().from(root);
  }
}
