package quint.puzzles.internal;

import java.util.concurrent.CancellationException;
import java.util.function.LongConsumer;

/**
 * Counts the answers that several searches try, and tells a listener now and then. For one thread.
 */
final class WorkMeter {
  private static final int BETWEEN_REPORTS = 4096;

  private final LongConsumer listener;
  private long answers;
  private long nextReport = BETWEEN_REPORTS;

  WorkMeter() {
    this(answers -> {});
  }

  WorkMeter(LongConsumer listener) {
    this.listener = listener;
  }

  long answers() {
    return answers;
  }

  /** Throws {@link CancellationException} if the thread is interrupted. */
  void add(long more) {
    answers += more;
    if (answers >= nextReport) {
      nextReport = answers + BETWEEN_REPORTS;
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException();
      }
      listener.accept(answers);
    }
  }
}
