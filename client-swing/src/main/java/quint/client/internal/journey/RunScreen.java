package quint.client.internal.journey;

import java.awt.event.KeyEvent;
import quint.art.internal.pixel.Shade;
import quint.client.internal.sound.MusicScene;
import quint.client.internal.sound.Sfx;
import quint.client.internal.ui.Key;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Screen;
import quint.client.internal.ui.Widget;
import quint.journey.internal.Run;

/** A screen of a run, under the {@link RunBar}. */
abstract class RunScreen extends Screen {
  final JourneyFlow flow;
  final Run run;

  /** Holds a subclass's widgets, under whatever hangs from the bar. */
  final Widget body = add(new Widget() {});

  private final RunBar bar;

  RunScreen(JourneyFlow flow, String task) {
    this.flow = flow;
    run = flow.run();
    bar = add(new RunBar(flow, task, this::back));
  }

  abstract void layout(Rect room);

  @Override
  protected final void layout() {
    bar.place(box().takeTop(RunBar.HEIGHT));
    body.place(box().dropTop(RunBar.HEIGHT));
    layout(body.box());
  }

  @Override
  protected void shown() {
    flow.app.sound().setScene(MusicScene.JOURNEY);
  }

  @Override
  protected void back() {
    play(Sfx.BACK);
    flow.showStart();
  }

  @Override
  protected boolean key(Key key) {
    if (key.is(KeyEvent.VK_D)) {
      flow.app.push(CardsScreen.deck(flow));
    } else if (key.is(KeyEvent.VK_C)) {
      flow.copySeed();
    } else if (key.is(KeyEvent.VK_R) || key.is(KeyEvent.VK_F1)) {
      flow.app.navigator().rules(run.journey().pack(), false);
    } else {
      return false;
    }
    return true;
  }

  @Override
  protected void paint(Pen pen) {
    pen.fill(box(), Shade.INK);
  }
}
