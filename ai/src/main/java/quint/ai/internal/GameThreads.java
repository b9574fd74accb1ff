package quint.ai.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;

/** Does numbered pieces of work, such as the games of a series, on several threads. Use it once. */
public final class GameThreads {
  private final List<Thread> workers = new CopyOnWriteArrayList<>();
  private final ConcurrentSkipListMap<Long, Throwable> failures = new ConcurrentSkipListMap<>();
  private final AtomicLong taken = new AtomicLong();
  private volatile boolean cancelled;

  /**
   * Begins the pieces in order, and waits for them. After a failure it begins no more, and throws
   * that of the piece with the lowest number. An interrupt cancels it.
   */
  public void run(int threads, long first, long count, LongConsumer work) {
    List<Thread> started = new ArrayList<>();
    while (started.size() < Math.min(threads, count)) {
      Thread worker = new Thread(() -> work(first, count, work), "series-" + started.size());
      worker.setDaemon(true);
      workers.add(worker);
      started.add(worker);
      worker.start();
    }
    started.forEach(this::await);
    if (!failures.isEmpty()) {
      Throwable failure = failures.firstEntry().getValue();
      if (failure instanceof Error error) {
        throw error;
      }
      throw (RuntimeException) failure;
    }
  }

  /** Begins no more pieces, and interrupts those under way. Any thread may call it. */
  public void cancel() {
    cancelled = true;
    workers.forEach(Thread::interrupt);
  }

  private void work(long first, long count, LongConsumer work) {
    while (!cancelled && failures.isEmpty()) {
      long offset = taken.getAndIncrement();
      if (offset >= count) {
        return;
      }
      try {
        work.accept(first + offset);
      } catch (RuntimeException | Error failure) {
        if (!(cancelled && failure instanceof CancellationException)) {
          failures.put(first + offset, failure);
        }
      }
    }
  }

  private void await(Thread worker) {
    boolean interrupted = false;
    while (worker.isAlive()) {
      try {
        worker.join();
      } catch (InterruptedException stop) {
        interrupted = true;
        cancel();
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
