package quint.client.internal.lan;

import java.awt.event.KeyEvent;
import java.util.Optional;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import quint.art.internal.pixel.Art;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.art.internal.pixel.Sprite;
import quint.client.internal.app.App;
import quint.client.internal.game.WindowFrontEnd;
import quint.client.internal.sound.MusicScene;
import quint.client.internal.sound.Sfx;
import quint.client.internal.table.TableView;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.Key;
import quint.client.internal.ui.Label;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Screen;
import quint.client.internal.ui.Widget;
import quint.effects.Pack;
import quint.presenter.internal.DemoGames;
import quint.presenter.internal.GamePresenter;

/** A booth's title: the computer playing itself, beside a sign that asks for a key. */
final class ExpoTitle extends Screen {
  private static final int BLINK_MILLIS = 900;
  private static final int SIGN_HEIGHT = 58;

  private final App app;
  private final Pack pack;
  private final Runnable wake;

  private final Label goal;
  private final Label sign =
      add(new Label(this::name).style(PixelFont.DISPLAY, Shade.INK).centered());
  private final Timer blinking = new Timer(BLINK_MILLIS, tick -> blink());
  private TableView table;
  private @Nullable GamePresenter demo;
  private boolean dim;
  private volatile boolean awake;

  /** A title that is {@code awake} is already looking for a game; else a key calls {@code wake}. */
  ExpoTitle(App app, Pack pack, boolean awake, Runnable wake) {
    this.app = app;
    this.pack = pack;
    this.awake = awake;
    this.wake = wake;
    goal = add(new Label(pack.presentation().goal()).style(PixelFont.TEXT, Shade.PAPER).centered());
    table = add(new TableView(pack));
    DemoGames.start(
        new WindowFrontEnd(app) {
          @Override
          public void open(GamePresenter game) {
            show(game);
          }
        },
        pack);
    blinking.start();
  }

  boolean isAwake() {
    return awake;
  }

  @Override
  public String name() {
    return awake ? "Finding the other machine" : "Press any key to play";
  }

  @Override
  protected Optional<Widget> firstFocus() {
    return Optional.empty();
  }

  @Override
  protected void shown() {
    app.sound().setScene(MusicScene.TITLE);
  }

  @Override
  protected void closed() {
    blinking.stop();
    Optional.ofNullable(demo).ifPresent(GamePresenter::close);
  }

  @Override
  protected boolean interrupt() {
    if (!awake) {
      awake = true;
      play(Sfx.SELECT);
      wake.run();
      repaint();
    }
    return true;
  }

  @Override
  protected boolean key(Key key) {
    boolean forStaff = key.command() || key.is(KeyEvent.VK_ESCAPE) || key.is(KeyEvent.VK_F11);
    return !forStaff && interrupt();
  }

  @Override
  protected void back() {
    app.push(
        new Dialog("End the expo?", "This machine will stop pairing with the other.")
            .button("Go on", () -> {})
            .button("End it", app::toTitle));
  }

  @Override
  protected void layout() {
    table.place(box().dropRight(side().width()));
    Rect rest = side().inset(6).dropTop(heading().height());
    sign.place(rest.takeBottom(SIGN_HEIGHT).inset(4));
    goal.place(rest.dropBottom(SIGN_HEIGHT + 4));
  }

  @Override
  protected void paint(Pen pen) {
    pen.fill(side(), Shade.INK);
    pen.round(heading(), Shade.PAPER);
    Sprite logo = Art.LOGO.sprite();
    Rect head = heading().dropBottom(16);
    if (logo.width() <= head.width()) {
      pen.sprite(logo, head.centerX() - logo.width() / 2.0, head.y() + 4);
    } else {
      Sprite icon = Art.WINDOW_ICON.sprite();
      pen.sprite(icon, head.centerX() - icon.width() / 2.0, head.y() + 12);
    }
    pen.centered(
        PixelFont.DISPLAY, pack.presentation().title(), heading().takeBottom(18), Shade.INK);
    boolean bright = app.pace() == 0 || !dim;
    pen.plate(sign.box().inset(-4), bright ? Shade.PAPER : Shade.LIGHT, Shade.DARK);
  }

  private Rect side() {
    return box().takeRight(Math.max(110, Math.min(170, box().width() - TableView.LEAST.width())));
  }

  private Rect heading() {
    return side().inset(6).takeTop(72);
  }

  private void blink() {
    dim = !dim;
    repaint();
  }

  private void show(GamePresenter game) {
    Optional.ofNullable(demo).ifPresent(GamePresenter::close);
    demo = game;
    remove(table);
    table = add(new TableView(pack));
    table.follow(game, game.view());
    game.onChange(() -> table.follow(game, game.view()));
    layout();
  }
}
