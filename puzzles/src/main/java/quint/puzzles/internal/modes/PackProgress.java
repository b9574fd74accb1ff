package quint.puzzles.internal.modes;

import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What a player has done in one pack's puzzles. Tiers, and the puzzles in one, count from 1. */
final class PackProgress {
  /** By tier, the campaign's puzzles that are solved. */
  final SortedMap<Integer, Set<Integer>> solved = new TreeMap<>();

  /** By tier, the codes of the campaign's puzzles, so that they need not be searched for again. */
  final SortedMap<Integer, List<String>> codes = new TreeMap<>();

  /** By contest, the most puzzles solved in one go. */
  final SortedMap<String, Integer> best = new TreeMap<>();

  private @Nullable LocalDate lastDaily;
  private int streak;

  Optional<LocalDate> lastDaily() {
    return Optional.ofNullable(lastDaily);
  }

  /** How many daily puzzles in a row ended with the {@link #lastDaily}. */
  int streak() {
    return streak;
  }

  /** Keeps the later day, or of two streaks that end on the same day, the longer. */
  void addDaily(LocalDate day, int inARow) {
    if (lastDaily == null || day.isAfter(lastDaily) || (day.equals(lastDaily) && inARow > streak)) {
      lastDaily = day;
      streak = inARow;
    }
  }

  void addSolved(int tier, Collection<Integer> numbers) {
    solved.computeIfAbsent(tier, absent -> new TreeSet<>()).addAll(numbers);
  }

  void addScore(String contest, int score) {
    best.merge(contest, score, Math::max);
  }

  /** Merges other progress into this, losing nothing that either has solved or scored. */
  void add(PackProgress other) {
    other.solved.forEach(this::addSolved);
    codes.putAll(other.codes);
    other.best.forEach(this::addScore);
    other.lastDaily().ifPresent(day -> addDaily(day, other.streak));
  }
}
