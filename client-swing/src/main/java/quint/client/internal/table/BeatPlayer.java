package quint.client.internal.table;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import quint.presenter.internal.view.Beat;

/** Takes the beats of an animation one after another, as time passes. */
final class BeatPlayer {
  private static final double LIGHT_SECONDS = 0.17;
  private static final double LAST_LIGHT_SECONDS = 0.6;

  private final Deque<CardSprite> toLight = new ArrayDeque<>();
  private final ToDoubleFunction<Beat> perform;
  private final ToDoubleFunction<Beat> prepare;
  private final IntConsumer lit;
  private @Nullable Beat prepared;
  private boolean paused;
  private Supplier<Optional<Beat>> beats = Optional::empty;
  private Runnable settled = () -> {};
  private double wait;
  private int lights;
  private boolean playing;

  /**
   * Starts with nothing to play.
   *
   * @param prepare says how many seconds the table stays as it is before a beat
   * @param perform shows a beat, and says how many seconds it takes
   * @param lit is told as each card of a winning row lights up
   */
  BeatPlayer(ToDoubleFunction<Beat> prepare, ToDoubleFunction<Beat> perform, IntConsumer lit) {
    this.prepare = prepare;
    this.perform = perform;
    this.lit = lit;
  }

  boolean isPlaying() {
    return playing;
  }

  /** Plays beats until there are none, and then runs {@code whenDone}. */
  void play(Supplier<Optional<Beat>> source, Runnable whenDone) {
    beats = source;
    settled = whenDone;
    playing = true;
  }

  /** While it is paused it takes no beats, even when it is told to skip them. */
  void setPaused(boolean waiting) {
    paused = waiting;
  }

  boolean isPaused() {
    return paused;
  }

  void light(List<CardSprite> row) {
    toLight.addAll(row);
    lights = 0;
  }

  void clear() {

    toLight.clear();
    prepared = null;
    paused = false;
    wait = 0;
    playing = false;
  }

  void advance(double seconds) {
    if (!playing) {
      return;
    }
    boolean skipping = Double.isInfinite(seconds);
    wait = Math.max(0, wait - seconds);
    while (playing && !paused && (skipping || wait == 0)) {
      if (!toLight.isEmpty()) {
        CardSprite piece = toLight.remove();
        piece.lit = true;
        piece.nudge();
        lit.accept(lights++);
        wait = toLight.isEmpty() ? LAST_LIGHT_SECONDS : LIGHT_SECONDS;
      } else if (prepared != null) {
        Beat beat = prepared;
        prepared = null;
        wait = perform.applyAsDouble(beat);
      } else {
        beats
            .get()
            .ifPresentOrElse(
                beat -> {
                  prepared = beat;
                  wait = prepare.applyAsDouble(beat);
                },
                () -> {
                  clear();
                  settled.run();
                });
      }
    }
  }
}
