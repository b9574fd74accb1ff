package quint.puzzles.internal.modes;

import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** As many puzzles as possible against the clock, which starts when the first one is shown. */
public final class Race extends Contest {
  public static final Duration LENGTH = Duration.ofMinutes(3);

  static final String KEY = "race";

  private final LongSupplier nanoseconds;
  private @Nullable Long start;

  public Race(PuzzleSupply supply, PuzzleProgress progress, LongSupplier nanoseconds) {
    super(supply, progress, KEY, 2);
    this.nanoseconds = nanoseconds;
  }

  /** Such as "2:05". */
  public static String clock(Duration left) {
    Duration whole = left.plusMillis(999);
    return String.format(Locale.ROOT, "%d:%02d", whole.toMinutes(), whole.toSecondsPart());
  }

  @Override
  public String name() {
    return "Race";
  }

  @Override
  public void shown() {
    if (start == null) {
      start = nanoseconds.getAsLong();
    }
  }

  @Override
  public Optional<Duration> timeLeft() {
    Duration left = start == null ? LENGTH : LENGTH.minusNanos(nanoseconds.getAsLong() - start);
    return Optional.of(left.isNegative() ? Duration.ZERO : left);
  }

  @Override
  public boolean isOver() {
    return timeLeft().orElseThrow().isZero();
  }

  @Override
  public String status() {
    return super.status() + (missCount() == 0 ? "" : ", " + missCount() + " missed");
  }

  @Override
  public String summary() {
    return "Time is up. " + super.summary();
  }
}
