package quint.cli.internal;

import java.io.PrintWriter;
import java.util.function.Supplier;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import me.tongfei.progressbar.ProgressState;
import org.jspecify.annotations.Nullable;

/**
 * A progress bar on standard error if that is a terminal, and nothing otherwise. Work that is over
 * within half a second shows none. Thread-safe.
 */
public final class Progress implements AutoCloseable {
  /** The total of work that has no known end. */
  public static final long UNKNOWN = -1;

  private static final int WIDEST = 79;
  private static final long DELAY_NANOS = 500_000_000;

  private final PrintWriter screen;
  private final int width;
  private final @Nullable ProgressBar bar;
  private final Device.Watch interrupt;
  private final long began = System.nanoTime();
  private boolean closed;

  public Progress(Shell shell, String task, long total) {
    screen = shell.err().trusted();
    width = Math.min(WIDEST, shell.columns() - 1);
    ProgressBarBuilder builder =
        new ProgressBarBuilder()
            .setTaskName(task)
            .setInitialMax(total)
            .setStyle(ProgressBarStyle.UNICODE_BLOCK)
            .setUpdateIntervalMillis(200)
            .continuousUpdate()
            .setConsumer(new DelegatingProgressBarConsumer(this::draw, width));
    if (total == UNKNOWN) {
      builder.setRenderer(Progress::elapsedTime);
    }
    bar = shell.err().isTerminal() ? builder.build() : null;
    interrupt = bar == null ? () -> {} : shell.onInterrupt(this::wipe);
  }

  /** Does work that can't say how far it has got, and shows how long it has run. */
  public static <T> T during(Shell shell, String task, Supplier<T> work) {
    Progress progress = new Progress(shell, task, UNKNOWN);
    try (progress) {
      return work.get();
    }
  }

  /** Puts a few words beside the bar. */
  public void note(String text) {
    if (bar != null) {
      bar.setExtraMessage(text);
    }
  }

  public void reached(long done) {
    if (bar != null) {
      bar.stepTo(done);
    }
  }

  /** Wipes the bar while something is printed. It comes back underneath. */
  public synchronized void makeRoomFor(Runnable printing) {
    if (bar != null) {
      draw(" ".repeat(width));
    }
    printing.run();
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

  private static String elapsedTime(ProgressState state, int columns) {
    String time = state.getTaskName() + "… " + state.getTotalElapsed().toSeconds() + " s  ";
    return TextLine.of(Columns.cut(time + state.getExtraMessage(), columns))
        .padded(columns)
        .toString();
  }

  private synchronized void wipe() {
    draw(" ".repeat(width));
    closed = true;
  }

  private synchronized void draw(String text) {
    if (!closed && System.nanoTime() - began > DELAY_NANOS) {
      screen.print("\r" + text + "\r");
    }
  }
}
