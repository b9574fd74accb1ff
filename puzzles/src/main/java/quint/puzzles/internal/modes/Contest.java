package quint.puzzles.internal.modes;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.puzzles.internal.Puzzle;

/** Harder and harder puzzles, with one attempt at each, for a best score that is kept. */
public abstract sealed class Contest implements PuzzleMode permits Race, Challenge {
  private final PuzzleSupply supply;
  private final PuzzleProgress progress;
  private final String key;
  private final int earlierBest;
  private final int perTier;
  private CompletableFuture<List<Puzzle>> batch = new CompletableFuture<>();

  /** By their numbers, from 1. */
  private final SortedMap<Integer, Puzzle> missed = new TreeMap<>();

  private int given;
  private int score;

  /**
   * {@code key} names it in the progress file, and {@code batches} is how many batches of a tier
   * come before the next tier.
   */
  Contest(PuzzleSupply supply, PuzzleProgress progress, String key, int batches) {
    this.supply = supply;
    this.progress = progress;
    this.key = key;
    this.earlierBest = best();
    this.perTier = batches * PuzzleSupply.AHEAD;
  }

  /** Puzzles come in small batches, each from its easiest to its hardest. */
  @Override
  public final CompletableFuture<Puzzle> next() {
    int at = given % PuzzleSupply.AHEAD;
    if (at == 0) {
      int tier = Math.min(supply.tiers().size(), 1 + score / perTier);
      List<CompletableFuture<Puzzle>> taken =
          Stream.generate(() -> supply.take(tier)).limit(PuzzleSupply.AHEAD).toList();
      batch =
          CompletableFuture.allOf(taken.toArray(CompletableFuture<?>[]::new))
              .thenApply(all -> taken.stream().map(CompletableFuture::join))
              .thenApply(puzzles -> puzzles.sorted(Campaign.EASIEST).toList());
      supply.prepare(tier + 1);
    }
    given++;
    return batch.thenApply(puzzles -> puzzles.get(at));
  }

  @Override
  public final void solved() {
    if (!isOver() && ++score > best()) {
      int reached = score;
      progress.update(done -> done.addScore(key, reached));
    }
  }

  @Override
  public final void missed() {
    missed.put(given, batch.join().get((given - 1) % PuzzleSupply.AHEAD));
  }

  @Override
  public final Optional<PuzzleMode> misses() {
    return missed.isEmpty()
        ? Optional.empty()
        : Optional.of(new Practice(List.copyOf(missed.values())));
  }

  final int missCount() {
    return missed.size();
  }

  @Override
  public final boolean isContest() {
    return true;
  }

  /** The most puzzles that the player has solved in one go. */
  public final int best() {
    return progress.get(done -> done.best.getOrDefault(key, 0));
  }

  @Override
  public String status() {
    return score + " solved";
  }

  @Override
  public String summary() {
    return "You solved "
        + score
        + (score > earlierBest
            ? ", a new best!"
            : earlierBest == 0 ? "." : ". Your best is " + earlierBest + ".")
        + missed.entrySet().stream()
            .map(miss -> "\n" + describe(miss.getKey(), miss.getValue()))
            .collect(Collectors.joining("", missed.isEmpty() ? "" : "\nYou missed:", ""));
  }

  private String describe(int number, Puzzle puzzle) {
    String row =
        supply.pack().rules().goalRows().isEmpty()
            ? ""
            : FreshRows.row(supply.pack(), puzzle.table());
    return "Puzzle "
        + number
        + (row.isEmpty() ? "" : ", from " + row)
        + ", code "
        + puzzle.info().code();
  }
}
