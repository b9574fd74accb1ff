package quint.client.internal.table;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import quint.presenter.internal.view.Beat;

/** Takes the beats of an animation one after another, as time passes. */
final class BeatPlayer {
  private static final double LIGHT_SECONDS = 0.17;
  private static final double LAST_LIGHT_SECONDS = 0.6;

  private final Deque<CardSprite> toLight = new ArrayDeque<>();
  private final ToDoubleFunction<Beat> perform;
  private final IntConsumer lit;
  private Supplier<Optional<Beat>> beats = Optional::empty;
  private Runnable settled = () -> {};
  private double wait;
  private int lights;
  private boolean playing;

  /**
   * Starts with nothing to play.
   *
   * @param perform shows a beat, and says how many seconds it takes
   * @param lit is told as each card of a winning row lights up
   */
  BeatPlayer(ToDoubleFunction<Beat> perform, IntConsumer lit) {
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

  void light(List<CardSprite> row) {
    toLight.addAll(row);
    lights = 0;
  }

  void clear() {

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
        CardSprite piece = toLight.remove();
        piece.lit = true;
        piece.nudge();
        lit.accept(lights++);
        wait = toLight.isEmpty() ? LAST_LIGHT_SECONDS : LIGHT_SECONDS;
      } else {
        beats
            .get()
            .ifPresentOrElse(
                beat -> wait = perform.applyAsDouble(beat),
                () -> {
                  clear();
                  settled.run();
                });
      }
    }
  }
}
