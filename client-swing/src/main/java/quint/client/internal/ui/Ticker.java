package quint.client.internal.ui;

import java.util.function.DoublePredicate;
import javax.swing.Timer;

/** Asks for frames, on Swing's thread, only for as long as something moves. */
final class Ticker {
  private static final int FRAME_MILLIS = 15;

  /** After a stall, an animation goes on from where it was instead of jumping. */
  private static final double LONGEST_FRAME = 0.1;

  private final Timer timer = new Timer(FRAME_MILLIS, event -> tick());
  private final DoublePredicate frame;
  private long lastTick;
  private boolean woken;

  /** The frame is given the seconds since the last one, and says whether it wants another. */
  Ticker(DoublePredicate frame) {
    this.frame = frame;
    timer.setInitialDelay(0);
  }

  /** Asks for at least one more frame. */
  void wake() {
    woken = true;
    if (!timer.isRunning()) {
      lastTick = System.nanoTime();
      timer.start();
    }
  }

  private void tick() {
    long now = System.nanoTime();
    double seconds = Math.max(1e-6, Math.min(LONGEST_FRAME, (now - lastTick) / 1e9));
    lastTick = now;
    woken = false;
    boolean moving = false;
    try {
      moving = frame.test(seconds) || woken;
    } finally {
      // A timer whose listener has thrown counts as running, but never fires until it is stopped.
      if (!moving) {
        timer.stop();
      }
    }
  }
}
