package quint.client.internal.table;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.ToDoubleFunction;
import quint.engine.Event;

/** Walks through a queue of events, beat by beat, as time passes. */
final class Playhead {
  private static final double LIGHT_SECONDS = 0.17;
  private static final double LAST_LIGHT_SECONDS = 0.6;

  private final Deque<Event> queue = new ArrayDeque<>();
  private final Deque<Piece> toLight = new ArrayDeque<>();
  private final ToDoubleFunction<List<Event>> perform;
  private final IntConsumer lit;
  private final Runnable settled;
  private double wait;
  private int lights;
  private boolean playing;

  /**
   * A playhead with nothing to play.
   *
   * @param perform shows a beat, and says how many seconds it takes
   * @param lit is told as each card of a winning row lights up
   */
  Playhead(ToDoubleFunction<List<Event>> perform, IntConsumer lit, Runnable settled) {
    this.perform = perform;
    this.lit = lit;
    this.settled = settled;
  }

  boolean isPlaying() {
    return playing;
  }

  void add(List<Event> events) {
    queue.addAll(events);
    playing |= !events.isEmpty();
  }

  void light(List<Piece> row) {
    toLight.addAll(row);
    lights = 0;
  }

  void clear() {
    queue.clear();
    toLight.clear();
    wait = 0;
    playing = false;
  }

  void advance(double seconds) {
    if (!playing) {
      return;
    }
    boolean skipping = Double.isInfinite(seconds);
    wait = Math.max(0, wait - seconds);
    while (playing && (skipping || wait == 0)) {
      if (!toLight.isEmpty()) {
        Piece piece = toLight.remove();
        piece.lit = true;
        piece.nudge();
        lit.accept(lights++);
        wait = toLight.isEmpty() ? LAST_LIGHT_SECONDS : LIGHT_SECONDS;
      } else if (!queue.isEmpty()) {
        wait = perform.applyAsDouble(Beats.next(queue));
      } else {
        clear();
        settled.run();
      }
    }
  }
}
