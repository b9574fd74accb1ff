package quint.studio.internal.balance;

import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import quint.ai.Level;
import quint.ai.Pairing;
import quint.ai.Series;
import quint.effects.Pack;
import quint.engine.BrokenRules;
import quint.engine.Refusal;
import quint.engine.Transcript;

/**
 * A run of games that ends in a {@link BalanceReport}. The report depends on the seed and the
 * games' numbers alone, and memory does not grow with them. Set it up, then play it once.
 *
 * <pre>{@code
 * BalanceReport report = new Balance(pack, Level.CLASSIC, Level.CLASSIC, 0).threads(2).play(0, 2000);
 * }</pre>
 */
public final class Balance {
  private final Pack pack;

  private final long seed;
  private final Series series;
  private final BalanceTotals totals;
  private final BalanceTotals otherTotals;
  private final PairedGames differences = new PairedGames();
  private @Nullable Pack other;

  /** See {@link Series#Series(Rules, Level, Level, long)}. */
  public Balance(Pack pack, Level a, Level b, long seed) {
    this(pack, new Series(pack.rules(), a, b, seed).entrants(), seed);
  }

  /** One entrant for each seat. They move round the table from game to game. */
  public Balance(Pack pack, List<Level> entrants, long seed) {
    this.pack = pack;
    this.seed = seed;
    this.totals = new BalanceTotals(pack.rules().components());
    this.otherTotals = new BalanceTotals(pack.rules().components());
    this.series = new Series(pack.rules(), entrants, seed).onGame(this::record);
  }

  /** See {@link Series#threads}. */
  public Balance threads(int count) {
    series.threads(count);
    return this;
  }

  /** See {@link Series#effort}. */
  public Balance effort(double scale) {
    series.effort(scale);
    return this;
  }

  /** See {@link Series#onProgress}. */
  public Balance onProgress(LongConsumer listener) {
    series.onProgress(listener);
    return this;
  }

  /**
   * Plays each game under another pack too, with the same seeds.
   *
   * @throws Refusal if that one has other seats or teams
   */
  public Balance comparedWith(Pack changed) {
    if (!Sides.of(changed.rules().components()).equals(Sides.of(pack.rules().components()))) {
      throw new Refusal(
          changed.name()
              + " can't be compared with "
              + pack.name()
              + ", since their players or teams differ");
    }
    other = changed;
    return this;
  }

  /**
   * Plays {@code games} games from number {@code first} on, and waits for them. After {@link
   * #cancel} or an interrupt it soon reports on those that were finished.
   *
   * @throws BrokenRules if a pack loops without end
   */
  public BalanceReport play(long first, long games) {
    series.play(first, games);
    BalanceReport.Run run = new BalanceReport.Run(series.entrants(), seed, first, games);
    BalanceReport.Comparison comparison = null;
    if (other != null) {
      BalanceReport changed = new BalanceReport(other, run, otherTotals, null);
      comparison = new BalanceReport.Comparison(changed, differences.between(totals, otherTotals));
    }
    return new BalanceReport(pack, run, totals, comparison);
  }

  /** Stops the run, from any thread. */
  public void cancel() {
    series.cancel();
  }

  /** Both packs' games are read before either is counted, so a cancelled run has whole pairs. */
  private void record(Pairing pairing, Transcript game) {
    boolean namesQuestions = pack.format() > 1;
    GameCounts counts = new GameAnalyzer(pairing, game, namesQuestions).read();
    if (other != null) {
      GameCounts otherCounts =
          new GameAnalyzer(pairing, playOther(other, pairing), namesQuestions).read();
      otherTotals.add(otherCounts);
      differences.add(counts, otherCounts);
    }
    totals.add(counts);
  }

  private static Transcript playOther(Pack changed, Pairing pairing) {
    try {
      return pairing.play(changed.rules());
    } catch (BrokenRules broken) {
      throw new BrokenRules("in " + changed.name() + ", " + broken.getMessage());
    }
  }
}
