package quint.presenter.internal;

import quint.engine.PlayerId;
import quint.engine.Table;
import quint.engine.text.Narrator;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.TableSnapshot;

/** Says how far a game has come, and what has just happened or who is being waited for. */
final class StatusLine {
  private final GamePresenter game;
  private final GameLog log;
  private final Narrator narrator;
  private String delay = "";

  StatusLine(GamePresenter game, GameLog log, Narrator narrator) {
    this.game = game;
    this.log = log;
    this.narrator = narrator;
  }

  void setDelay(String reason) {
    delay = reason;
  }

  GameView.Status status(boolean animating, boolean rewinding) {
    Table table = game.beats.table();
    String turn = turn(table.turn());
    // Elsewhere a turn may be a single card, and the one before is still news.
    int since = table.components().isBasic() ? table.turn() : table.turn() - 1;
    // Nobody is said to think about a response, which would tell that they may have one.
    boolean quiet = animating || (delay.isEmpty() && game.mirror.awaitsAResponse());
    PlayerId mover =
        quiet ? table.activePlayer() : game.mirror.chooser().orElse(table.activePlayer());
    boolean own = game.seating.here().contains(mover);
    String waiting = delay.isEmpty() ? narrator.name(mover) + " is thinking…" : delay;
    return new GameView.Status(
        turn, own || quiet || rewinding ? log.latest(since).orElse(turn) : waiting, own);
  }

  private String turn(int number) {
    TableSnapshot shown = game.beats.snapshot();
    int limit = game.pack().rules().turnLimit();
    if (number == 0) {
      return game.pack().presentation().title();
    } else if (shown.round() > 0) {
      return "Round " + shown.round() + ": " + shown.phase();
    }
    return "Turn " + number + (number > limit / 2 ? " of " + limit : "");
  }
}
