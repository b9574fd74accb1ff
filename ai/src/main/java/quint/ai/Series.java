package quint.ai;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;
import quint.ai.internal.GameThreads;
import quint.ai.internal.SeriesInternals;
import quint.engine.BrokenRules;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.Refusal;
import quint.engine.Result;
import quint.engine.Rules;
import quint.engine.Table;
import quint.engine.Transcript;

/**
 * Many games among entrants, one for each seat. In game 0 they sit in their order, and after each
 * game they all move one seat on, so that partners stay partners. A game depends on the seed and
 * its number alone, so threads never change the totals, and disjoint ranges can run on different
 * machines. Memory does not grow with the games. Set it up, then play it once.
 *
 * <pre>{@code
 * Tally tally = new Series(rules, Level.EXPERT, Level.CLASSIC, 7).threads(2).play(0, 400);
 * }</pre>
 */
public final class Series {

  private final long seed;
  private final Tally.Counter counter;
  private final GameThreads workers = new GameThreads();
  private List<Entrant> entrants;
  private LongFunction<Rules> rulesOf;
  private LongUnaryOperator dealOf = index -> index;

  private int threads = 1;
  private LongConsumer progress = games -> {};
  private @Nullable BiConsumer<Pairing, Transcript> reader;
  private BiFunction<Pairing, Rules, Game> player =
      (pairing, rules) -> pairing.finish(Game.deal(rules, pairing.seed()));

  private Series(Rules rules, long seed, List<Entrant> entrants) {
    int seats = rules.components().players().size();
    if (entrants.size() != seats) {
      throw new Refusal("a game for " + seats + " needs as many entrants, not " + entrants.size());
    }
    this.rulesOf = index -> rules;
    this.entrants = List.copyOf(entrants);
    this.seed = seed;
    this.counter = new Tally.Counter(seats);
  }

  /**
   * A series in which {@code a} is the first entrant and its partners, and {@code b} is all the
   * others. In a game for two, {@code a} so starts the even-numbered games.
   */
  public Series(Rules rules, Level a, Level b, long seed) {
    this(rules, seed, SeriesInternals.against(rules, Entrant.of(a), Entrant.of(b)));
  }

  /**
   * A series whose deals and players' seeds all follow from one seed.
   *
   * @throws Refusal unless there is one entrant for each seat
   */
  public static Series of(Rules rules, List<Entrant> entrants, long seed) {
    return new Series(rules, seed, entrants);
  }

  /** The entrants, in the order of {@link Tally#entrants}. */
  public List<Entrant> entrants() {
    return entrants;
  }

  /** Sets every player's {@link Computer#effort}. */
  public Series effort(double scale) {
    entrants =
        entrants.stream().map(each -> new Entrant(each.name(), each.agent(), scale)).toList();
    return this;
  }

  void vary(LongFunction<Rules> rules, LongUnaryOperator deals) {
    rulesOf = rules;
    dealOf = deals;
  }

  /** Sets how many games are played at once; 1 unless told. */
  public Series threads(int count) {
    if (count < 1) {
      throw new IllegalArgumentException("a series needs at least 1 thread, not " + count);
    }
    threads = count;
    return this;
  }

  /** Tells a listener how many games are over, after each. The threads call it concurrently. */
  public Series onProgress(LongConsumer listener) {
    progress = listener;
    return this;
  }

  /**
   * Records the games, and hands over exactly those that are counted. The threads call the listener
   * concurrently and in no fixed order, so that its work is spread too.
   */
  public Series onGame(BiConsumer<Pairing, Transcript> listener) {
    reader = listener;
    return this;
  }

  void playBy(BiFunction<Pairing, Rules, Game> function) {
    player = function;
  }

  /** The game with this number. */
  public Pairing pairing(long index) {
    long key = Dice.key(seed, index);
    List<Pairing.Seated> seats = new ArrayList<>();
    for (int seat = 0; seat < entrants.size(); seat++) {
      Entrant entrant = entrants.get(Math.floorMod(seat - index, entrants.size()));
      seats.add(new Pairing.Seated(entrant, Dice.key(key, seat + 1)));
    }
    return new Pairing(index, Dice.key(Dice.key(seed, dealOf.applyAsLong(index)), 0), seats);
  }

  /**
   * Plays {@code games} games from number {@code first} on, and waits for them. After {@link
   * #cancel} or an interrupt it soon returns the totals of those that were finished.
   *
   * @throws BrokenRules for the first game in which the pack loops, with that game's number and
   *     seed
   * @throws quint.engine.BotFailure for the first game in which a bot fails
   */
  public Tally play(long first, long games) {
    if (first < 0 || games < 0 || first + games < 0) {
      throw new IllegalArgumentException("there are no " + games + " games from number " + first);
    }
    workers.run(threads, first, games, this::play);
    return tally();
  }

  /** The totals so far. Any thread may ask. */
  public Tally tally() {
    return counter.tally();
  }

  /** Stops the series, from any thread. A game in which a player is searching is dropped. */
  public void cancel() {
    workers.cancel();
  }

  private void play(long index) {
    Pairing pairing = pairing(index);
    try {
      play(pairing);
    } catch (BrokenRules broken) {
      String game = " (in game " + index + ", whose seed is " + pairing.seed() + ")";
      throw new BrokenRules(broken.getMessage() + game);
    }
  }

  private void play(Pairing pairing) {
    Rules rules = rulesOf.apply(pairing.index());
    if (reader == null) {
      Game end = player.apply(pairing, rules);
      count(pairing, end.result(), end.turn());
    } else {
      Transcript transcript = pairing.play(rules);
      Table end = transcript.table();
      reader.accept(pairing, transcript);
      count(pairing, end.result(), end.turn());
    }
  }

  private void count(Pairing pairing, @Nullable Result result, int turns) {
    progress.accept(counter.add(Objects.requireNonNull(result), pairing, turns));
  }
}
