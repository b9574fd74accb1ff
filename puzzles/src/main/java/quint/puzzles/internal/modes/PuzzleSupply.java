package quint.puzzles.internal.modes;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import quint.effects.Pack;
import quint.engine.Table;
import quint.engine.internal.Daemons;
import quint.puzzles.internal.Constraints;
import quint.puzzles.internal.Generator;
import quint.puzzles.internal.NoPuzzle;
import quint.puzzles.internal.Puzzle;
import quint.puzzles.internal.Tier;

/** Makes a pack's puzzles in the background, a few ahead of need. Thread-safe. */
public final class PuzzleSupply implements AutoCloseable {
  /** How many puzzles of a tier are kept ready. */
  static final int AHEAD = 3;

  private final Pack pack;
  private final List<Tier> tiers;
  private final List<TierQueue> queues;
  private final ExecutorService soon = thread("puzzle");
  private final ExecutorService later = thread("puzzles-ahead");

  /**
   * A supply that is empty until a tier is asked for.
   *
   * @throws NoPuzzle if the pack has no tiers
   */
  public PuzzleSupply(Pack pack, long seed, Constraints constraints) {
    this(pack, tier -> source(pack, seed, constraints, tier));
  }

  private PuzzleSupply(Pack pack, Function<Tier, Supplier<Puzzle>> sources) {
    this.pack = pack;
    this.tiers = new Generator(pack, 0).tiers();
    this.queues = tiers.stream().map(sources).map(TierQueue::new).toList();
  }

  /**
   * A supply of {@link FreshRows}.
   *
   * @param lessons gives the tables of the pack's tutorial, on any thread
   */
  public static PuzzleSupply forContests(Pack pack, long seed, Supplier<List<Table>> lessons) {
    return new PuzzleSupply(
        pack,
        tier -> {
          Supplier<Puzzle> any = source(pack, seed, Constraints.NONE, tier);
          return pack.rules().goalRows().isEmpty() ? any : new FreshRows(pack, tier, any, lessons);
        });
  }

  private static Supplier<Puzzle> source(Pack pack, long seed, Constraints constraints, Tier tier) {
    Generator generator = new Generator(pack, seed, constraints);
    return () -> generator.next(tier);
  }

  public Pack pack() {
    return pack;
  }

  public List<Tier> tiers() {
    return tiers;
  }

  /** Starts making a tier's next puzzles, if the pack has that tier. */
  public void prepare(int tier) {
    if (tier <= tiers.size()) {
      for (int count = 0; count < AHEAD; count++) {
        later.execute(queues.get(tier - 1)::fill);
      }
    }
  }

  /** A tier's next puzzle. The future fails with {@link NoPuzzle} if there is none. */
  CompletableFuture<Puzzle> take(int tier) {
    TierQueue queue = queues.get(tier - 1);
    Puzzle ready = queue.ready.poll();
    CompletableFuture<Puzzle> taken =
        ready != null ? CompletableFuture.completedFuture(ready) : soon(queue::take);
    prepare(tier);
    return taken;
  }

  /** For work that a player is waiting for. */
  <T> CompletableFuture<T> soon(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, soon);
  }

  /** For work that a player will need before long. */
  <T> CompletableFuture<T> later(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, later);
  }

  @Override
  public void close() {
    soon.shutdownNow();
    later.shutdownNow();
  }

  /** Work that arrives after closing is dropped, since nobody is left to want it. */
  private static ExecutorService thread(String name) {
    return new ThreadPoolExecutor(
        1,
        1,
        0,
        TimeUnit.SECONDS,
        new LinkedBlockingQueue<>(),
        Daemons.named(name),
        new ThreadPoolExecutor.DiscardPolicy());
  }

  /** One tier's puzzles. Whichever thread makes them, they leave in the generator's order. */
  private static final class TierQueue {
    final Queue<Puzzle> ready = new ConcurrentLinkedQueue<>();
    private final Supplier<Puzzle> source;
    private final Lock making = new ReentrantLock(true);
    private @Nullable RuntimeException failure;

    TierQueue(Supplier<Puzzle> source) {
      this.source = source;
    }

    void fill() {
      making.lock();
      try {
        if (failure == null && ready.size() < AHEAD) {
          ready.add(source.get());
        }
      } catch (RuntimeException toldOnTaking) {
        failure = toldOnTaking;
      } finally {
        making.unlock();
      }
    }

    Puzzle take() {
      making.lock();
      try {
        if (ready.isEmpty() && failure != null) {
          throw failure;
        }
        return ready.isEmpty() ? source.get() : ready.remove();
      } finally {
        making.unlock();
      }
    }
  }
}
