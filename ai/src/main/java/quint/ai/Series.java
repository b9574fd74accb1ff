package quint.ai;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;
import quint.engine.BrokenRules;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.PlayerId;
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

  private final List<Level> entrants;
  private final long seed;
  private final Tally.Counter counter;
  private final List<Thread> workers = new CopyOnWriteArrayList<>();
  private final ConcurrentSkipListMap<Long, Throwable> failures = new ConcurrentSkipListMap<>();
  private LongFunction<Rules> rulesOf;
  private LongUnaryOperator dealOf = index -> index;
  private double effort = 1;
  private int threads = 1;
  private LongConsumer progress = games -> {};
  private @Nullable BiConsumer<Pairing, Transcript> reader;
  private BiFunction<Pairing, Rules, Game> player =
      (pairing, rules) -> pairing.finish(Game.deal(rules, pairing.seed()));
  private volatile boolean cancelled;

  /**
   * A series whose deals and players' seeds all follow from one seed.
   *
   * @throws Refusal unless there is one entrant for each seat
   */
  public Series(Rules rules, List<Level> entrants, long seed) {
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
    this(
        rules,
        rules.components().players().stream()
            .map(player -> rules.components().team(PlayerId.PLAYER1).includes(player) ? a : b)
            .toList(),
        seed);
  }

  /** The entrants, in the order of {@link Tally#entrants}. */
  public List<Level> entrants() {
    return entrants;
  }

  /** Sets every player's {@link Computer#effort}. */
  public Series effort(double scale) {
    effort = new Computer(entrants.get(0), seed, scale).effort();
    return this;
  }

  /**
   * Lets the games differ, as when decks go round the table. The threads call both functions
   * concurrently.
   *
   * @param rules by a game's number, its rules. All must have the same seats
   * @param deals by a game's number, that of its deal. Games with the same deal have the same seed
   */
  public Series varied(LongFunction<Rules> rules, LongUnaryOperator deals) {
    rulesOf = rules;
    dealOf = deals;
    return this;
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

  /**
   * Has a function play each game that is not {@linkplain #onGame recorded}, and return it
   * finished. The threads call it concurrently. It can start the game as it likes, and then call
   * {@link Pairing#finish}.
   */
  public Series playedBy(BiFunction<Pairing, Rules, Game> function) {
    player = function;
    return this;
  }

  /** The game with this number. */
  public Pairing pairing(long index) {
    long key = Dice.key(seed, index);
    List<Computer> computers = new ArrayList<>();
    for (int seat = 0; seat < entrants.size(); seat++) {
      Level level = entrants.get(Math.floorMod(seat - index, entrants.size()));
      computers.add(new Computer(level, Dice.key(key, seat + 1), effort));
    }
    return new Pairing(index, Dice.key(Dice.key(seed, dealOf.applyAsLong(index)), 0), computers);
  }

  /**
   * Plays {@code games} games from number {@code first} on, and waits for them. After {@link
   * #cancel} or an interrupt it soon returns the totals of those that were finished.
   *
   * @throws BrokenRules for the first game in which the pack loops, with that game's number and
   *     seed
   */
  public Tally play(long first, long games) {
    if (first < 0 || games < 0 || first + games < 0) {
      throw new IllegalArgumentException("there are no " + games + " games from number " + first);
    }
    AtomicLong taken = new AtomicLong();
    List<Thread> started = new ArrayList<>();
    while (started.size() < Math.min(threads, games)) {
      Thread worker = new Thread(() -> work(first, games, taken), "series-" + started.size());
      worker.setDaemon(true);
      workers.add(worker);
      started.add(worker);
      worker.start();
    }
    started.forEach(this::await);
    if (!failures.isEmpty()) {
      Throwable failure = failures.firstEntry().getValue();
      if (failure instanceof Error error) {
        throw error;
      }
      throw (RuntimeException) failure;
    }
    return tally();
  }

  /** The totals so far. Any thread may ask. */
  public Tally tally() {
    return counter.tally();
  }

  /** Stops the series, from any thread. A game in which a player is searching is dropped. */
  public void cancel() {
    cancelled = true;
    workers.forEach(Thread::interrupt);
  }

  private void work(long first, long games, AtomicLong taken) {
    while (!cancelled && failures.isEmpty()) {
      long offset = taken.getAndIncrement();
      if (offset >= games) {
        return;
      }
      Pairing pairing = pairing(first + offset);
      try {
        play(pairing);
      } catch (BrokenRules broken) {
        String game = " (in game " + pairing.index() + ", whose seed is " + pairing.seed() + ")";
        failures.put(pairing.index(), new BrokenRules(broken.getMessage() + game));
      } catch (RuntimeException | Error failure) {
        if (!(cancelled && failure instanceof CancellationException)) {
          failures.put(pairing.index(), failure);
        }
      }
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

  private void await(Thread worker) {
    boolean interrupted = false;
    while (worker.isAlive()) {
      try {
        worker.join();
      } catch (InterruptedException stop) {
        interrupted = true;
        cancel();
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
