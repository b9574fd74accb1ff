package quint.client.internal.game;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.client.internal.app.App;
import quint.client.internal.sound.Sfx;
import quint.presenter.internal.view.GameResult;
import quint.presenter.internal.view.GameView;

/** Marks the end of a game: with a jingle, and with a {@link Finale} if it is worth one. */
final class GameEnding {
  private final App app;
  private final GameScreen screen;
  private final GameCommands commands;
  private final Confetti confetti;
  private @Nullable Finale finale;
  private boolean marked;

  GameEnding(App app, GameScreen screen, GameCommands commands, Confetti confetti) {
    this.app = app;
    this.screen = screen;
    this.commands = commands;
    this.confetti = confetti;
  }

  /**
   * Call it with each new view, and when the game comes out from under a menu. A finale waits for
   * that, and for the offer, which may bring other words.
   */
  void follow() {
    GameResult result = screen.view().result();
    Optional<Finale> open = Optional.ofNullable(finale).filter(last -> last.stage().isPresent());
    if (result == null) {
      marked = false;
      open.ifPresent(Finale::close);
    } else if (marked) {
      open.ifPresent(Finale::refresh);
    } else if (!hasFinale() || (screen.isOnTop() && screen.view().offer() != null)) {
      marked = true;
      app.play(
          switch (result.outcome()) {
            case WIN -> Sfx.WIN;
            case LOSS -> Sfx.LOSE;
            case DRAW -> Sfx.TIE;
          });
      if (hasFinale()) {
        open(Double.isFinite(app.pace()));
      } else if (result.outcome() == GameResult.Outcome.WIN) {
        confetti.burst();
      }
    }
  }

  /** Opens the finale again, at rest. Returns whether there is one. */
  boolean reopen() {
    if (hasFinale()) {
      open(false);
    }
    return hasFinale();
  }

  private void open(boolean animated) {
    finale = new Finale(app, screen, commands, animated);
    screen.stage().orElseThrow().push(finale);
  }

  /** A lesson's last words must stay in sight, and a game between computers has nobody to cheer. */
  private boolean hasFinale() {
    GameView view = screen.view();
    return view.result() != null
        && view.result().payoff() != null
        && view.players().stream().anyMatch(GameView.PlayerView::here)
        && view.players().stream().noneMatch(player -> player.role() == GameView.Role.TUTOR);
  }
}
