package quint.client.internal.game;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import quint.ai.internal.reasons.Sequel;
import quint.client.internal.app.App;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.Screen;
import quint.presenter.internal.GamePresenter;

/** Shows a presenter's games on the stage, each new one in place of the last. */
public final class GameSlot extends WindowFrontEnd {
  private final Consumer<Screen> placeFirst;
  private Consumer<GameScreen> opened = screen -> {};
  private @Nullable Screen showing;
  private @Nullable Dialog waiting;

  /** {@code placeFirst} puts the first game on the stage. Each later one replaces the last. */
  public GameSlot(App app, Consumer<Screen> placeFirst) {
    super(app);
    this.placeFirst = placeFirst;
  }

  /** Is given each game's screen before it is shown. */
  public GameSlot onOpen(Consumer<GameScreen> listener) {
    opened = listener;
    return this;
  }

  @Override
  public void open(GamePresenter game) {
    stopWaiting();
    Screen before = showing;
    GameScreen screen = new GameScreen(app, game);
    opened.accept(screen);
    showing = screen;
    if (before == null) {
      placeFirst.accept(showing);
    } else {
      app.stage().replace(before, showing);
    }
  }

  /** Any menu or dialog over the game closes with it. */
  @Override
  public void finish(String title, String summary, List<Sequel> sequels) {
    stopWaiting();
    int depth = showing == null ? -1 : app.stage().screens().indexOf(showing);
    showing = null;
    if (depth >= 0) {
      app.stage().closeDownTo(depth);
      app.stage().top().repaint();
    }
    super.finish(title, summary, sequels);
  }

  @Override
  public void waitFor(String reason, CompletableFuture<?> ready) {
    Runnable cancel = () -> ready.cancel(false);
    waiting = new Dialog("One moment", reason + "…").button("Cancel", cancel).onCancel(cancel);
    app.push(waiting);
  }

  private void stopWaiting() {
    if (waiting != null && waiting.stage().isPresent()) {
      waiting.close();
    }
    waiting = null;
  }
}
