package quint.puzzles.internal.modes;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import quint.puzzles.internal.Puzzle;

/** Harder and harder puzzles, with one attempt at each, for a best score that is kept. */
public abstract sealed class Contest implements Course permits Race, Challenge {
  private final Stock stock;
  private final Records records;
  private final String key;
  private final int earlierBest;
  private final int perTier;
  private CompletableFuture<List<Puzzle>> batch = new CompletableFuture<>();
  private int given;
  private int score;

  /** {@code batches} is how many batches of a tier come before the next tier. */
  Contest(Stock stock, Records records, String key, int batches) {
    this.stock = stock;
    this.records = records;
    this.key = key;
    this.earlierBest = records.number(key);
    this.perTier = batches * Stock.AHEAD;
  }

  /** Puzzles come in small batches, each from its easiest to its hardest. */
  @Override
  public final CompletableFuture<Puzzle> next() {
    int at = given % Stock.AHEAD;
    if (at == 0) {
      int tier = Math.min(stock.tiers().size(), 1 + score / perTier);
      List<CompletableFuture<Puzzle>> taken =
          Stream.generate(() -> stock.take(tier)).limit(Stock.AHEAD).toList();
      batch =
          CompletableFuture.allOf(taken.toArray(CompletableFuture<?>[]::new))
              .thenApply(
                  all ->
                      taken.stream()
                          .map(CompletableFuture::join)
                          .sorted(Campaign.EASIEST)
                          .toList());
      stock.prepare(tier + 1);
    }
    given++;
    return batch.thenApply(puzzles -> puzzles.get(at));
  }

  @Override
  public final void solved() {
    if (!isOver() && ++score > records.number(key)) {
      records.put(key, score);
    }
  }

  @Override
  public final boolean isContest() {
    return true;
  }

  /** The most puzzles that the player has solved in one go. */
  public final int best() {
    return records.number(key);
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
            : earlierBest == 0 ? "." : ". Your best is " + earlierBest + ".");
  }
}
