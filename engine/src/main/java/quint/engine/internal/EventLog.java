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

  private static final int MOST_REMEMBERED = 100_000;

  private final Map<Event, Event> shared = new HashMap<>();
  private Event[] events;
  private int size;

  public EventLog() {
    this(List.of());
  }

  /** A log that goes on from these events. */
  public EventLog(List<Event> first) {
    size = first.size();
    events = first.toArray(new Event[size + 8]);
  }

  /** An immutable list of these events: the same list, if it is a snapshot. */
  public static List<Event> immutable(List<Event> events) {
    return events instanceof Snapshot ? events : new EventLog(events).snapshot();
  }

  public void add(Event event) {
    if (size == events.length) {
      events = Arrays.copyOf(events, size + size / 2);
    }
    if (shared.size() == MOST_REMEMBERED) {
      shared.clear();
    }
    events[size] = size < SHARED_FROM ? event : shared.computeIfAbsent(event, first -> first);
    size++;
  }

  public int size() {
    return size;
  }

  public Event get(int index) {
    return events[Objects.checkIndex(index, size)];
  }

  /** The events so far, as a list that never changes. */
  public List<Event> snapshot() {
    return new Snapshot(events, 0, size);
  }

  private static final class Snapshot extends AbstractList<Event> implements RandomAccess {
    private final Event[] events;
    private final int from;
    private final int size;

    Snapshot(Event[] events, int from, int size) {
      this.events = events;
      this.from = from;
      this.size = size;
    }

    @Override
    public Event get(int index) {
      return events[from + Objects.checkIndex(index, size)];
    }

    @Override
    public int size() {
      return size;
    }

    @Override
    public List<Event> subList(int start, int end) {
      return new Snapshot(events, from + Objects.checkFromToIndex(start, end, size), end - start);
    }
  }
}
