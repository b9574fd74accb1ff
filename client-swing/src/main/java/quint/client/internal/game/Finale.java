package quint.client.internal.game;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.client.internal.app.App;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Clipboard;
import quint.client.internal.ui.Key;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Screen;
import quint.presenter.internal.view.ButtonPrompt;
import quint.presenter.internal.view.GameResult;
import quint.presenter.internal.view.GameView;

/**
 * The end of a game, over the whole stage: who has won and with what, what it means, and the ways
 * to go on.
 */
public final class Finale extends Screen {
  private static final int GAP = 6;

  private final App app;
  private final GameScreen screen;
  private final GameCommands commands;
  private final FinaleScene scene;
  private final ResultPanel panel = new ResultPanel();
  private final Confetti confetti = new Confetti();
  private final List<Button> buttons = new ArrayList<>();
  private @Nullable ButtonPrompt offer;
  private boolean settled;

  Finale(App app, GameScreen screen, GameCommands commands, boolean animated) {
    this.app = app;
    this.screen = screen;
    this.commands = commands;
    scene = add(new FinaleScene(result(), screen.table().painter()));
    add(panel).setVisible(false);
    add(confetti);
    if (!animated) {
      skip();
    } else if (result().outcome() == GameResult.Outcome.WIN) {
      confetti.burst();
    }
  }

  /** Follows what changes after the end, as when the other side asks for a rematch or leaves. */
  void refresh() {
    if (!settled) {
      return;
    }
    GameView view = screen.view();
    panel.show(result(), view.puzzle() == null ? view.banner() : "");
    if (buttons.isEmpty() || !Objects.equals(offer, view.offer())) {
      offer = view.offer();
      fillButtons();
    }
    layout();
    repaint();
  }

  @Override
  public String name() {
    return result().headline();
  }

  @Override
  protected boolean isOverlay() {
    return true;
  }

  @Override
  protected void layout() {
    Rect room = box().inset(GAP);
    int width = Math.min(room.width(), panel.width());
    int tall = panel.height(width);
    int foot = tall + GAP + Button.HEIGHT;
    Rect all = room.centered(room.width(), scene.height(room.height() - foot - GAP) + GAP + foot);
    scene.place(box(), all.dropBottom(foot + GAP));
    panel.place(all.takeBottom(foot).takeTop(tall).centered(width, tall));
    Button.row(buttons, all.takeBottom(Button.HEIGHT));
  }

  @Override
  protected void paintOver(Pen pen) {
    confetti.paintOn(pen, box());
  }

  @Override
  protected boolean advance(double seconds) {
    if (!settled && scene.hasArrived()) {
      settle();
    }
    return !settled;
  }

  /** The first click or key only skips, so that an eager one can't start the next game. */
  @Override
  protected boolean interrupt() {
    boolean skips = !settled;
    if (skips) {
      skip();
    }
    return skips;
  }

  @Override
  protected boolean key(Key key) {
    if (interrupt()) {
      return true;
    } else if (key.is(KeyEvent.VK_C) && !share().isEmpty()) {
      copy();
      return true;
    } else if (key.is(KeyEvent.VK_D) || key.is(KeyEvent.VK_S)) {
      // These open a pile on the table.
      close();
    }
    return commands.key(key);
  }

  @Override
  protected void back() {
    if (!interrupt()) {
      super.back();
    }
  }

  private void skip() {
    scene.finish();
    confetti.stop();
    settle();
  }

  private void settle() {
    settled = true;
    panel.setVisible(true);
    refresh();
  }

  private void fillButtons() {
    buttons.forEach(this::remove);
    buttons.clear();
    if (!share().isEmpty()) {
      buttons.add(new Button("Copy the line (C)", this::copy));
    }
    Optional.ofNullable(offer).map(commands::buttons).ifPresent(buttons::addAll);
    if (screen.view().sheet() != null) {
      buttons.add(new Button("Scores", commands::showScores));
    }
    buttons.add(new Button("See the table", this::close));
    buttons.forEach(this::add);
    buttons.get(0).focus();
  }

  private void copy() {
    app.notice(
        Clipboard.copy(share())
            ? "The line is on the clipboard."
            : "The clipboard can't be used just now.");
  }

  private String share() {
    return Objects.requireNonNull(result().payoff()).share();
  }

  private GameResult result() {
    return Objects.requireNonNull(screen.view().result());
  }
}
