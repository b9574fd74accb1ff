package quint.bench.window;

import quint.art.internal.pixel.Palette;
import quint.client.internal.app.App;
import quint.client.internal.sound.Sfx;
import quint.client.internal.ui.Screen;
import quint.client.internal.ui.Stage;
import quint.client.internal.ui.Theme;

/** An app's look with the clock stopped, so that animation moves only when it is told to. */
record FrozenTheme(App app) implements Theme {
  /** A stage of some size that shows one screen. */
  Stage stage(Screen screen, int width, int height) {
    Stage stage = new Stage(this, Stage.LEAST);
    stage.setSize(width, height);
    stage.push(screen);
    return stage;
  }

  @Override
  public Palette palette() {
    return app.palette();
  }

  @Override
  public boolean isIsometric() {
    return app.isIsometric();
  }

  @Override
  public double pace() {
    return 0;
  }

  @Override
  public void play(Sfx effect) {}
}
