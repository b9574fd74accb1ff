package quint.bench.window;

import quint.client.internal.pixel.Palette;
import quint.client.internal.shell.Shell;
import quint.client.internal.sound.Effect;
import quint.client.internal.ui.Screen;
import quint.client.internal.ui.Stage;
import quint.client.internal.ui.Theme;

/** A shell's look with the clock stopped, so that animation moves only when it is told to. */
record FrozenTheme(Shell shell) implements Theme {
  /** A stage of some size that shows one screen. */
  Stage stage(Screen screen, int width, int height) {
    Stage stage = new Stage(this, Stage.LEAST);
    stage.setSize(width, height);
    stage.push(screen);
    return stage;
  }

  @Override
  public Palette palette() {
    return shell.palette();
  }

  @Override
  public boolean isIsometric() {
    return shell.isIsometric();
  }

  @Override
  public double pace() {
    return 0;
  }

  @Override
  public void play(Effect effect) {}
}
