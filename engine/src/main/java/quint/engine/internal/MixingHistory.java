package quint.engine.internal;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.engine.internal.program.PileId;

/**
 * The table as it stood just before each mixing of a game, and at each {@link OpenPlay}. Most games
 * are never viewed, so {@link Deductions} are made only when they are asked for, and are then
 * remembered. Games on several threads may share one.
 */
final class MixingHistory {
  /** Past so many cards in all its entries, a history is replaced by its conclusions. */
  private static final int MOST_KEPT = 1 << 14;

  private final @Nullable MixingHistory earlier;
  private final @Nullable KnownCards table;
  private final @Nullable OpenPlay play;
  private final int kept;

  /** By player. Threads that race here can only work out the same thing twice. */
  private final @Nullable Deductions[] concluded;

  /** A history that starts with these deductions, one for each player. */
  MixingHistory(Deductions[] first) {
    earlier = null;
    table = null;
    play = null;
    kept = 0;
    concluded = first;
  }

  private MixingHistory(MixingHistory earlier, KnownCards table, @Nullable OpenPlay play) {
    this.play = play;
    this.earlier = earlier;
    this.table = table;
    kept = earlier.kept + table.numbered() + 1;
    concluded = new Deductions[earlier.concluded.length];
  }

  /** Adds a table that nobody will change. */
  MixingHistory followedBy(KnownCards latest, @Nullable OpenPlay played) {
    MixingHistory longer = new MixingHistory(this, latest, played);
    return longer.kept < MOST_KEPT
        ? longer
        : new MixingHistory(
            IntStream.range(0, concluded.length)
                .mapToObj(longer::deductions)
                .toArray(Deductions[]::new));
  }

  Deductions deductions(int player) {
    Deque<MixingHistory> unread = new ArrayDeque<>();
    MixingHistory entry = this;
    Deductions known = concluded[player];
    while (known == null) {
      unread.push(entry);
      entry = requireNonNull(entry.earlier);
      known = entry.concluded[player];
    }
    for (MixingHistory later : unread) {
      KnownCards then = requireNonNull(later.table);
      known = known.updated(then, player);
      if (later.play != null && PileId.holder(later.play.hand()) != player) {
        known.ruleOut(later.play.lacking(), later.play.hand(), then);
      }
      later.concluded[player] = known;
    }
    return known;
  }
}
