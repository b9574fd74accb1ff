package quint.client.internal.game;

import java.util.List;
import quint.client.internal.app.App;
import quint.client.internal.ui.Dialog;
import quint.presenter.internal.view.GameResult;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.ScoreSheet;

/** Opens a game's score sheet and standings when they are due, or asked for. */
record ScorePanels(App app, GameScreen screen) {
  boolean hasAny() {
    return screen.view().sheet() != null || !standings().isEmpty();
  }

  /** Holds the next deal until the sheet has been read, if anybody at the screen is playing. */
  void endOfRound(String title) {
    ScoreSheet sheet = screen.view().sheet();
    if (sheet != null && isWatched()) {
      Runnable goOn = () -> screen.table().setPaused(false);
      screen.table().setPaused(true);
      open(
          ScoreDialog.ofSheet(title, sheet, screen.table())
              .button("Next deal", goOn)
              .onCancel(goOn));
    }
  }

  /** One player's result needs no list. */
  void endOfGame() {
    if (standings().size() > 1 && isWatched()) {
      show();
    }
  }

  /** The standings once there are any, and until then the sheet. */
  void show() {
    GameResult result = screen.view().result();
    if (result == null || standings().isEmpty()) {
      showSheet();
      return;
    }
    Dialog dialog = ScoreDialog.ofResult(result, screen.table()).button("Close", () -> {});
    open(screen.view().sheet() == null ? dialog : dialog.button("Score sheet", this::showSheet));
  }

  private void showSheet() {
    ScoreSheet sheet = screen.view().sheet();
    if (sheet != null) {
      open(ScoreDialog.ofSheet(sheet.title(), sheet, screen.table()).button("Close", () -> {}));
    }
  }

  private void open(Dialog dialog) {
    screen.stage().ifPresent(stage -> stage.push(dialog));
  }

  private boolean isWatched() {
    return screen.isOnTop() && screen.view().players().stream().anyMatch(GameView.PlayerView::here);
  }

  private List<GameResult.Standing> standings() {
    GameResult result = screen.view().result();
    return result == null ? List.of() : result.standings();
  }
}
