package quint.bots.internal;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Takes numbered results from several threads, and hands them on in order, in bounded memory. */
public final class InOrder<T> {
  private final Map<Long, Optional<T>> early = new HashMap<>();
  private final int window;
  private final Consumer<T> reader;
  private long next;

  /** Whether the reader has thrown, after which nothing is handed on. */
  private boolean broken;

  /**
   * Starts at number {@code first}. The reader is called by one thread at a time.
   *
   * @param window how far ahead of the slowest thread the others may get
   */
  public InOrder(long first, int window, Consumer<T> reader) {
    this.next = first;
    this.window = window;
    this.reader = reader;
  }

  /**
   * Works out the result with this number, and hands it on as soon as those before it have been.
   */
  public void add(long number, Supplier<T> work) {
    Optional<T> result = Optional.empty();
    try {
      awaitRoom(number);
      result = Optional.of(work.get());
    } finally {
      put(number, result);
    }
  }

  private synchronized void awaitRoom(long number) {
    try {
      while (number - next >= window && !broken) {
        wait();
      }
    } catch (InterruptedException cancelled) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  /** Work that has failed leaves a gap, so that nobody waits for it. */
  private synchronized void put(long number, Optional<T> result) {
    early.put(number, result);
    notifyAll();
    while (!broken && early.containsKey(next)) {
      broken = true;
      Objects.requireNonNull(early.remove(next++)).ifPresent(reader);
      broken = false;
    }
  }
}
