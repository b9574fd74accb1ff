package quint.client.internal.app;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Screen;

/** Covers a screen while the next one is loaded. Escape cancels. */
final class OpeningOverlay<T> extends Screen {
  /** Quick work is over before anything is drawn, so nothing flashes. */
  private static final double UNSEEN_SECONDS = 0.25;

  private final App app;
  private final Supplier<T> work;
  private final Consumer<T> done;
  private @Nullable Runnable cancel;
  private double waited;

  OpeningOverlay(App app, Supplier<T> work, Consumer<T> done) {
    this.app = app;
    this.work = work;
    this.done = done;
  }

  @Override
  public String name() {
    return "Opening…";
  }

  @Override
  protected boolean isOverlay() {
    return true;
  }

  /** It comes to the top a second time only when the message about a failure has been read. */
  @Override
  protected void shown() {
    if (cancel != null) {
      close();
      return;
    }
    cancel =
        app.inBackground(
            "Can't open this",
            work,
            result -> {
              close();
              done.accept(result);
            });
  }

  @Override
  protected void closed() {
    if (cancel != null) {
      cancel.run();
    }
  }

  @Override
  protected boolean advance(double seconds) {
    waited += seconds;
    return waited < UNSEEN_SECONDS;
  }

  @Override
  protected void paint(Pen pen) {
    if (waited >= UNSEEN_SECONDS) {
      Rect panel = box().centered(90, 26);
      pen.panel(panel);
      pen.centered(PixelFont.BOLD, name(), panel, Shade.INK);
    }
  }
}
