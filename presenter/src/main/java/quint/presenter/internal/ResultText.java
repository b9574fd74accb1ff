package quint.presenter.internal;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import quint.engine.Event;
import quint.engine.Player;
import quint.engine.Transcript;
import quint.engine.Winner;
import quint.engine.text.Narrator;
import quint.presenter.internal.view.GameResult;

/** Words the end of a game. */
final class ResultText {
  private ResultText() {}

  /** The result of a finished game, for the people at one screen. */
  static GameResult of(Transcript finished, Set<Player> here, Narrator names) {
    Event.EndGame end = (Event.EndGame) finished.events().get(finished.events().size() - 1);
    Player winner = winner(end.winner()).orElse(null);
    if (winner == null) {
      String why = end.ending() == Event.Ending.TURN_LIMIT ? "No turns are left" : "";
      return new GameResult(GameResult.Outcome.DRAW, "A draw", why, "The game is a draw.");
    }
    String when =
        "on turn "
            + finished.table().turn()
            + (end.ending() == Event.Ending.RESIGNED ? ", by resignation" : "");
    String wins = names.name(winner) + " wins";
    if (here.size() != 1) {
      return new GameResult(GameResult.Outcome.WIN, wins + "!", when, wins + " " + when + ".");
    }
    return here.contains(winner)
        ? new GameResult(GameResult.Outcome.WIN, "You win!", when, "You win " + when + "!")
        : new GameResult(GameResult.Outcome.LOSS, "You lose", when, wins + " " + when + ".");
  }

  /** Nobody wins a draw. */
  static Optional<Player> winner(Winner result) {
    return Stream.of(Player.values()).filter(result::is).findAny();
  }
}
