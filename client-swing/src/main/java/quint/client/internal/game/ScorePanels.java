package quint.client.internal.game;

import quint.client.internal.ui.Button;
import quint.client.internal.ui.Dialog;
import quint.engine.PileRule;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.ScoreSheet;

/** Opens a game's score sheet when it is due, or asked for. */
final class ScorePanels {
  private final GameScreen screen;
  private String round = "";

  ScorePanels(GameScreen screen) {
    this.screen = screen;
  }

  boolean hasAny() {
    return screen.view().sheet() != null;
  }

  /**
   * Holds the next deal until the sheet has been read, if anybody at the screen is playing. While
   * cards lie open, as in a showdown, the sheet waits to be asked for.
   */
  void endOfRound(String title) {
    if (screen.view().sheet() == null || !isWatched()) {
      return;
    }
    round = title;
    screen.table().animator().setPaused(true);
    boolean open =
        screen.view().table().piles().stream()
            .filter(pile -> pile.look() != PileRule.Look.STACK)
            .flatMap(pile -> pile.cards().stream())
            .anyMatch(card -> !card.isHidden());
    if (!open && screen.isOnTop()) {
      show();
    }
  }

  /** What the prompt bar offers while the next deal is held. */
  void ask(PromptBar promptBar) {
    promptBar.ask(round, "");
    promptBar.addButton(new Button("Scores", this::show)).focus();
    promptBar.addButton(new Button("Next deal", this::goOn));
  }

  void show() {
    ScoreSheet sheet = screen.view().sheet();
    if (sheet != null && screen.table().animator().isPaused()) {
      open(
          ScoreDialog.ofSheet(round, sheet, screen.table())
              .button("Next deal", this::goOn)
              .button("See the table", () -> {}));
    } else if (sheet != null) {
      open(ScoreDialog.ofSheet(sheet.title(), sheet, screen.table()).button("Close", () -> {}));
    }
  }

  private void goOn() {
    screen.table().animator().setPaused(false);
    screen.fillPromptBar();
  }

  private void open(Dialog dialog) {
    screen.stage().ifPresent(stage -> stage.push(dialog));
  }

  private boolean isWatched() {
    return screen.view().players().stream().anyMatch(GameView.PlayerView::here);
  }
}
