package quint.presenter.internal;

import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import quint.engine.PlayerId;

/** Gives each person so many seconds in each turn, over all that they are asked in it. */
public final class TurnClock {
  private static final long WARNING_MILLIS = 10_000;

  /** Whose time is running, and when it is up, as {@link Timekeeper#millis} counts. */
  public record Running(PlayerId player, long until) {}

  interface Alarm {
    void nearlyUp(PlayerId player, long seconds);

    void up(PlayerId player);
  }

  private final Timekeeper time;
  private final Executor thread;
  private final Alarm alarm;
  private final Map<PlayerId, Long> left = new EnumMap<>(PlayerId.class);
  private @Nullable Running running;
  private long limit;
  private int turn;

  TurnClock(Timekeeper time, Executor thread, Alarm alarm) {
    this.time = time;
    this.thread = thread;
    this.alarm = alarm;
  }

  @Nullable Running running() {
    return running;
  }

  /** Sets the time for a turn, or none with 0. If that is a change, it stops, and returns true. */
  boolean setSeconds(int seconds) {
    boolean changed = limit != seconds * 1000L;
    if (changed) {
      limit = seconds * 1000L;
      running = null;
      left.clear();
    }
    return changed;
  }

  /** Stops any player's time, and starts this one's. */
  void start(PlayerId player, int inTurn) {
    stop();
    if (inTurn != turn) {
      turn = inTurn;
      left.clear();
    }
    if (limit > 0) {
      long millis = left.getOrDefault(player, limit);
      long warning = Math.min(WARNING_MILLIS, limit / 2);
      running = new Running(player, time.millis() + millis);
      if (millis > warning) {
        unlessStopped(millis - warning, () -> alarm.nearlyUp(player, warning / 1000));
      }
      unlessStopped(millis, () -> alarm.up(player));
    }
  }

  void stop() {
    if (running != null) {
      left.put(running.player(), Math.max(0, running.until() - time.millis()));
      running = null;
    }
  }

  @SuppressWarnings("ReferenceEquality") // A later start may well be equal.
  private void unlessStopped(long millis, Runnable task) {
    Running started = running;
    time.after(
        millis,
        () ->
            thread.execute(
                () -> {
                  if (running == started) {
                    task.run();
                  }
                }));
  }
}
