package quint.presenter.internal;

import java.util.Optional;
import java.util.Set;
import quint.engine.Event;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.Transcript;
import quint.engine.text.Narrator;
import quint.presenter.internal.view.GameResult;

/** Words the end of a game. */
final class ResultText {
  private ResultText() {}

  /** The result of a finished game, for the people at one screen. */
  static GameResult of(Transcript finished, Set<PlayerId> here, Narrator names) {
    Event.EndGame end = (Event.EndGame) finished.events().get(finished.events().size() - 1);
    PlayerId winner = winner(end.result()).orElse(null);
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
  static Optional<PlayerId> winner(Result result) {
    return PlayerId.first(2).stream().filter(result::isWonBy).findAny();
  }
}
