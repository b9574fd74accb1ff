package quint.bots.internal.rating;

import static quint.ai.internal.SeriesInternals.SERIES_INTERNALS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.ai.Distances;
import quint.ai.Entrant;
import quint.ai.Level;
import quint.ai.Pairing;
import quint.ai.internal.GameThreads;
import quint.bots.internal.FailedGame;
import quint.bots.internal.InOrder;
import quint.bots.internal.Sides;
import quint.effects.Pack;
import quint.engine.BrokenRules;
import quint.engine.Components;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.PlayerId;
import quint.engine.PlayerSet;
import quint.engine.Result;
import quint.engine.Table;

/**
 * A round robin. Each pair plays a deal once for every way of seating one of them on one side and
 * the other on the rest, so that neither the cards nor the seats favour either. Deals count in the
 * order of their numbers, so threads never change the outcome. Set it up, then play it once.
 */
public final class Tournament {
  private static final int DEALS_AHEAD = 4_096;

  private final Pack pack;
  private final List<Entrant> entrants;
  private final long seed;
  private final List<PlayerSet> sides;

  /** For each game of a deal, the sides that the first of the pair has. */
  private final List<Set<PlayerSet>> seatings;

  private final List<Pair> pairs = new ArrayList<>();
  private final PairScore[][] scores;
  private final GameThreads workers = new GameThreads();
  private @Nullable SequentialTest test;
  private OptionalInt stronger = OptionalInt.empty();
  private long games;

  private record Pair(int first, int second) {}

  private record Deal(Pair pair, PairScore score) {}

  public Tournament(Pack pack, List<Entrant> entrants, long seed) {
    this.pack = pack;
    this.entrants = List.copyOf(entrants);
    this.seed = seed;
    Components box = pack.rules().components();
    sides = Sides.of(box);
    seatings =
        sides.stream()
            .flatMap(
                alone ->
                    Stream.of(
                        Set.of(alone),
                        sides.stream()
                            .filter(side -> !side.equals(alone))
                            .collect(Collectors.toUnmodifiableSet())))
            .distinct()
            .toList();
    scores = new PairScore[entrants.size()][entrants.size()];
    for (int second = 0; second < scores.length; second++) {
      Arrays.fill(scores[second], PairScore.NONE);
      for (int first = 0; first < second; first++) {
        pairs.add(new Pair(first, second));
      }
    }
  }

  /** Has a tournament of two stop once it knows the stronger: see {@link SequentialTest}. */
  public Tournament stoppingEarly(double alpha) {
    test = new SequentialTest(alpha);
    return this;
  }

  /** How many games there are in all if each pair is to play at least so many, in whole deals. */
  public long gamesFor(long eachPair) {
    return (eachPair + seatings.size() - 1) / seatings.size() * seatings.size() * pairs.size();
  }

  /**
   * Plays, and waits until that is over or has been cancelled.
   *
   * @param progress is told how many games have counted, by one thread at a time
   * @throws FailedGame if a bot fails. The {@link #standings} are then those of the other deals
   */
  public void play(long eachPair, int threads, LongConsumer progress) {
    InOrder<Deal> deals = new InOrder<>(0, DEALS_AHEAD, deal -> progress.accept(count(deal)));
    workers.run(
        threads,
        0,
        gamesFor(eachPair) / seatings.size(),
        number -> deals.add(number, () -> playDeal(number)));
  }

  /** Stops it, from any thread. */
  public void cancel() {
    workers.cancel();
  }

  public synchronized Standings standings() {
    List<Rating> ratings = Rating.fit(scores);
    List<Standings.Row> rows =
        IntStream.range(0, scores.length)
            .mapToObj(
                at ->
                    new Standings.Row(
                        at, entrants.get(at).name(), ratings.get(at), List.of(scores[at])))
            .sorted(Comparator.comparingLong(row -> -Math.round(row.rating().elo() * 1e6)))
            .toList();
    return new Standings(
        rows, games, rows.stream().filter(row -> row.index() == stronger.orElse(-1)).findAny());
  }

  private synchronized long count(Deal deal) {
    if (stronger.isEmpty()) {
      int first = deal.pair().first();
      int second = deal.pair().second();
      scores[first][second] = scores[first][second].plus(deal.score());
      scores[second][first] = scores[first][second].reversed();
      games += seatings.size();
      stronger = test == null ? stronger : test.add(deal.score().share());
      stronger.ifPresent(known -> cancel());
    }
    return games;
  }

  /**
   * A pair's deals depend on its place in the list alone, so entrants that are added change none.
   */
  private Deal playDeal(long number) {
    int place = (int) (number % pairs.size());
    Pair pair = pairs.get(place);
    long key = Dice.key(Dice.key(seed, place), number / pairs.size());
    List<Table> ends = new ArrayList<>();
    for (Set<PlayerSet> own : seatings) {
      Components box = pack.rules().components();
      List<Pairing.Seated> seats =
          box.players().stream()
              .map(
                  player ->
                      new Pairing.Seated(
                          entrants.get(
                              own.contains(box.team(player)) ? pair.first() : pair.second()),
                          Dice.key(key, player.number())))
              .toList();
      ends.add(
          finish(new Pairing(number * seatings.size() + ends.size(), Dice.key(key, 0), seats)));
    }
    List<Integer> leads =
        sides.size() == 1 ? List.of(leadAlone(ends.get(0), ends.get(1))) : leads(ends);
    return new Deal(
        pair,
        PairScore.ofDeal(
            Collections.frequency(leads, 1),
            Collections.frequency(leads, 0),
            Collections.frequency(leads, -1)));
  }

  private Table finish(Pairing pairing) {
    try {
      return pairing.seats().stream().allMatch(seat -> seat.entrant().agent() instanceof Level)
          ? SERIES_INTERNALS.finish(pairing, Game.deal(pack.rules(), pairing.seed())).table()
          : FailedGame.unlessItFails(pairing, pack).table();
    } catch (BrokenRules broken) {
      throw new BrokenRules(
          broken.getMessage() + " (in the game whose seed is " + pairing.seed() + ")");
    }
  }

  /** For each side of the first entrant and each of the second, 1 if it finished ahead, 0 or -1. */
  private List<Integer> leads(List<Table> ends) {
    List<Integer> leads = new ArrayList<>();
    for (int game = 0; game < ends.size(); game++) {
      List<Integer> ranks = Objects.requireNonNull(ends.get(game).result()).ranks();
      Set<PlayerSet> own = seatings.get(game);
      ToIntFunction<PlayerSet> rank =
          side ->
              side.players().stream()
                  .mapToInt(player -> ranks.get(player.ordinal()))
                  .min()
                  .orElseThrow();
      for (PlayerSet side : own) {
        sides.stream()
            .filter(other -> !own.contains(other))
            .forEach(
                other -> leads.add(Integer.signum(rank.applyAsInt(other) - rank.applyAsInt(side))));
      }
    }
    return leads;
  }

  /**
   * With no opponent, each plays the deal by itself. A win is better, and then to end nearer the
   * goal.
   */
  private int leadAlone(Table first, Table second) {
    return Integer.signum(
        Comparator.comparing((Table end) -> Result.isWin(end.result(), PlayerId.PLAYER1))
            .thenComparingLong(
                end ->
                    -Distances.of(pack.rules(), end).bySeat().stream()
                        .mapToLong(Long::valueOf)
                        .sum())
            .compare(first, second));
  }
}
