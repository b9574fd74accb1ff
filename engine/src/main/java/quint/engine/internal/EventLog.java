package quint.engine.internal;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;
import quint.engine.Event;

/**
 * Events that are only ever added to, so a snapshot needs no copy. A long game says the same few
 * things again and again, so equal events share one object, and each costs little more than a
 * reference. Not thread-safe, but its snapshots are.
 */
public final class EventLog {
  /** An ordinary game is shorter, and doesn't pay for looking its events up. */
  private static final int SHARED_FROM = 10_000;

  private static final int MOST_REMEMBERED = 50_000;

  /** Events lie in chunks, so that growing copies nothing and logs share their common past. */
  private static final int CHUNK = 1 << 12;

  private final Map<Event, Event> shared = new HashMap<>();
  private Event[][] chunks = {new Event[8]};
  private int size;

  public EventLog() {}

  /** A log that goes on from these events. */
  public EventLog(List<Event> first) {
    if (first instanceof Snapshot snapshot && snapshot.from == 0 && snapshot.size >= CHUNK) {
      chunks = Arrays.copyOf(snapshot.chunks, snapshot.size / CHUNK);
      size = chunks.length * CHUNK;
    }
    first.subList(size, first.size()).forEach(this::add);
  }

  /** An immutable list of these events: the same list, if it is a snapshot. */
  public static List<Event> immutable(List<Event> events) {
    return events instanceof Snapshot ? events : new EventLog(events).snapshot();
  }

  public void add(Event event) {
    if (size < CHUNK && size == chunks[0].length) {
      chunks = new Event[][] {Arrays.copyOf(chunks[0], size * 2)};
    } else if (size > 0 && size % CHUNK == 0) {
      chunks = Arrays.copyOf(chunks, size / CHUNK + 1);
      chunks[size / CHUNK] = new Event[CHUNK];
    }
    if (shared.size() == MOST_REMEMBERED) {
      shared.clear();
    }
    chunks[size / CHUNK][size % CHUNK] =
        size < SHARED_FROM ? event : shared.computeIfAbsent(event, first -> first);
    size++;
  }

  public int size() {
    return size;
  }

  public Event get(int index) {
    return chunks[Objects.checkIndex(index, size) / CHUNK][index % CHUNK];
  }

  /** The events so far, as a list that never changes. */
  public List<Event> snapshot() {
    return new Snapshot(chunks, 0, size);
  }

  private static final class Snapshot extends AbstractList<Event> implements RandomAccess {
    private final Event[][] chunks;
    private final int from;
    private final int size;

    Snapshot(Event[][] chunks, int from, int size) {
      this.chunks = chunks;
      this.from = from;
      this.size = size;
    }

    @Override
    public Event get(int index) {
      int at = from + Objects.checkIndex(index, size);
      return chunks[at / CHUNK][at % CHUNK];
    }

    @Override
    public int size() {
      return size;
    }

    @Override
    public List<Event> subList(int start, int end) {
      return new Snapshot(chunks, from + Objects.checkFromToIndex(start, end, size), end - start);
    }
  }
}
