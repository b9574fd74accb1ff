package quint.cli.internal;

import java.io.PrintWriter;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar on standard error if that is a terminal, and nothing otherwise. Thread-safe. */
public final class Progress implements AutoCloseable {
  private static final int WIDEST = 79;

  private final PrintWriter screen;
  private final int width;
  private final @Nullable ProgressBar bar;
  private final Device.Watch interrupt;
  private boolean closed;

  public Progress(Shell shell, String task, long total) {
    screen = shell.err().trusted();
    width = Math.min(WIDEST, shell.columns() - 1);
    bar =
        shell.err().isTerminal()
            ? new ProgressBarBuilder()
                .setTaskName(task)
                .setInitialMax(total)
                .setStyle(ProgressBarStyle.UNICODE_BLOCK)
                .setUpdateIntervalMillis(200)
                .setConsumer(new DelegatingProgressBarConsumer(this::draw, width))
                .build()
            : null;
    interrupt = bar == null ? () -> {} : shell.onInterrupt(this::wipe);
  }

  public void reached(long done) {
    if (bar != null) {
      bar.stepTo(done);
    }
  }

  /** Wipes the bar, so that results start on a clean line. */
  @Override
  public void close() {
    interrupt.close();
    if (bar != null) {
      wipe();
      bar.close();
    }
  }

  private synchronized void wipe() {
    draw(" ".repeat(width));
    closed = true;
  }

  private synchronized void draw(String text) {
    if (!closed) {
      screen.print("\r" + text + "\r");
    }
  }
}
