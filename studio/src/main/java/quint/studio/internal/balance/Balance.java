package quint.studio.internal.balance;

import static quint.ai.internal.SeriesInternals.SERIES_INTERNALS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import quint.ai.Computer;
import quint.ai.Entrant;
import quint.ai.Level;
import quint.ai.Pairing;
import quint.ai.Series;
import quint.ai.internal.Judgements;
import quint.ai.internal.SeriesInternals;
import quint.bots.internal.Sides;
import quint.effects.Deck;
import quint.effects.Pack;
import quint.engine.BrokenRules;
import quint.engine.Game;
import quint.engine.Refusal;
import quint.engine.Transcript;
import quint.saves.internal.position.PackReference;

/**
 * A run of games that ends in a {@link BalanceReport}. The report depends on the seed and the
 * games' numbers alone, and memory does not grow with them. Set it up, then play it once.
 *
 * <pre>{@code
 * BalanceReport report = new Balance(pack, Level.CLASSIC, Level.CLASSIC, 0).threads(2).play(0, 2000);
 * }</pre>
 */
public final class Balance {
  private final long seed;
  private final Series series;
  private final DeckSchedule schedule;
  private final BalanceTotals totals;
  private final List<Compared> others = new ArrayList<>();

  /** By deal, its games so far, until all of them are over. */
  private final Map<Long, List<Played>> unfinished = new HashMap<>();

  private @Nullable BiFunction<Pairing, Pack, Transcript> player;

  /** A pack under which every game is played too. */
  private record Compared(DeckSchedule schedule, BalanceTotals totals, PairedGames differences) {}

  /** One game, under the pack and under each that it is compared with. */
  private record Played(GameCounts counts, List<GameCounts> compared) {}

  /** See {@link Series#Series(Rules, Level, Level, long)}. */
  public Balance(Pack pack, Level a, Level b, long seed) {
    this(
        pack, SeriesInternals.against(pack.rules(), Entrant.of(a), Entrant.of(b)), List.of(), seed);
  }

  /**
   * One entrant for each seat. They move round the table from game to game, and the decks all meet
   * one another. With none, the pack's own do.
   */
  public Balance(Pack pack, List<Entrant> entrants, List<Deck> decks, long seed) {
    this.schedule =
        new DeckSchedule(
            pack,
            decks.isEmpty() ? pack.decks().stream().limit(DeckSchedule.MOST_DECKS).toList() : decks,
            Set.copyOf(entrants).size() == 1);
    this.seed = seed;
    this.totals = new BalanceTotals(pack.rules().components());

    this.series = Series.of(pack.rules(), entrants, seed);
    SERIES_INTERNALS.vary(series, game -> schedule.packOf(game).rules(), schedule::dealOf);
    SERIES_INTERNALS.playBy(series, (pairing, rules) -> record(pairing));
  }

  /**
   * Who plays a report's games unless the user says. What a distance leaves out, {@code classic}
   * would call worthless, so they go by what has been learned: without a search, to be quick. The
   * bundled packs of format 1 keep {@code classic}, by which their figures have always been given.
   */
  public static Entrant usualEntrant(List<Pack> packs) {
    boolean classic =
        packs.stream()
            .allMatch(
                pack ->
                    Judgements.areUsedBy(Level.CLASSIC, pack.rules())
                        || (pack.format() == 1 && PackReference.isBundled(pack)));
    return classic
        ? Entrant.of(Level.CLASSIC)
        : new Entrant(Level.HARD.id() + ":" + Computer.MIN_EFFORT, Level.HARD, Computer.MIN_EFFORT);
  }

  /** See {@link Series#threads}. */
  public Balance threads(int count) {
    series.threads(count);
    return this;
  }

  /** Has a function play each game, which is then counted. The threads call it concurrently. */
  public Balance playedBy(BiFunction<Pairing, Pack, Transcript> function) {
    player = function;
    return this;
  }

  /** The game with this number. */
  public Pairing pairing(long index) {
    return series.pairing(index);
  }

  /** The pack as it is set up for the game with this number. */
  public Pack packOf(long index) {
    return schedule.packOf(index);
  }

  /** See {@link Series#onProgress}. */
  public Balance onProgress(LongConsumer listener) {
    series.onProgress(listener);
    return this;
  }

  /**
   * Plays each game under another pack too, with the same seeds. There may be several.
   *
   * @throws Refusal if that one has other seats or teams
   */
  public Balance comparedWith(Pack changed) {
    Pack pack = schedule.pack();
    if (!Sides.of(changed.rules().components()).equals(Sides.of(pack.rules().components()))) {
      throw new Refusal(
          changed.name()
              + " can't be compared with "
              + pack.name()
              + ", since their players or teams differ");
    }
    others.add(
        new Compared(
            schedule.under(changed),
            new BalanceTotals(pack.rules().components()),
            new PairedGames()));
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
    unfinished.values().forEach(this::count);
    BalanceReport.Run run = new BalanceReport.Run(series.entrants(), seed, first, games);
    return new BalanceReport(
        schedule,
        run,
        totals,
        others.stream()
            .map(
                other ->
                    new BalanceReport.Comparison(
                        new BalanceReport(other.schedule(), run, other.totals(), List.of()),
                        other.differences().between(totals, other.totals())))
            .toList());
  }

  /** Stops the run, from any thread. */
  public void cancel() {
    series.cancel();
  }

  /** A game is read under all packs before it is counted, so a cancelled run has whole pairs. */
  private Game record(Pairing pairing) {
    GameAnalyzer analyzer = play(schedule, pairing);
    Played played =
        new Played(
            analyzer.read(),
            others.stream().map(other -> playOther(other.schedule(), pairing)).toList());
    long deal = schedule.dealOf(pairing.index());
    synchronized (unfinished) {
      List<Played> games = unfinished.computeIfAbsent(deal, first -> new ArrayList<>());
      games.add(played);
      if (games.size() == schedule.gamesOfADeal()) {
        unfinished.remove(deal);
        count(games);
      }
    }
    return analyzer.game();
  }

  private GameAnalyzer play(DeckSchedule under, Pairing pairing) {
    Pack pack = under.packOf(pairing.index());
    try {
      Transcript played = player == null ? null : player.apply(pairing, pack);
      return new GameAnalyzer(
          pairing, played, pack.rules(), pack.setup().decks(), schedule.pack().format() > 1);
    } catch (BrokenRules broken) {
      throw others.isEmpty()
          ? broken
          : new BrokenRules("in " + pack.name() + ", " + broken.getMessage());
    }
  }

  /** Players who don't search take no notice of a cancel, and there may be many packs to go. */
  private GameCounts playOther(DeckSchedule under, Pairing pairing) {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
    return play(under, pairing).read();
  }

  private void count(List<Played> deal) {
    List<GameCounts> counts = deal.stream().map(Played::counts).toList();
    for (int at = 0; at < others.size(); at++) {
      int index = at;
      List<GameCounts> compared = deal.stream().map(game -> game.compared().get(index)).toList();
      others.get(at).totals().add(compared);
      others.get(at).differences().add(counts, compared);
    }
    totals.add(counts);
  }
}
