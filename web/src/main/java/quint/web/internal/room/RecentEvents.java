package quint.web.internal.room;

import java.util.ArrayDeque;
import java.util.Deque;
import quint.presenter.internal.Timekeeper;

/** Counts what has happened lately, by who did it, so that it can be limited. */
final class RecentEvents<K> {
  private record Noted<K>(K who, long at) {}

  private final Timekeeper time;
  private final long windowMillis;
  private final Deque<Noted<K>> noted = new ArrayDeque<>();

  RecentEvents(Timekeeper time, long windowMillis) {
    this.time = time;
    this.windowMillis = windowMillis;
  }

  void add(K who) {
    noted.add(new Noted<>(who, time.millis()));
  }

  long count(K who) {
    return recent().stream().filter(event -> event.who().equals(who)).count();
  }

  int countAll() {
    return recent().size();
  }

  private Deque<Noted<K>> recent() {
    while (!noted.isEmpty() && time.millis() - noted.element().at() >= windowMillis) {
      noted.remove();
    }
    return noted;
  }
}
