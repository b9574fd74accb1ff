package quint.puzzles.internal.modes;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quint.effects.Pack;
import quint.puzzles.internal.Generator;
import quint.puzzles.internal.Puzzle;
import quint.puzzles.internal.Tier;

/**
 * The same few puzzles of each tier for everyone, easiest first. Levels are counted from 0 through
 * all the tiers. Their codes are kept with the progress, so coming back takes no search for them.
 */
public final class Campaign implements PuzzleMode {
  public static final int PER_TIER = 8;

  static final Comparator<Puzzle> EASIEST =
      Comparator.comparingInt(puzzle -> puzzle.info().difficulty());

  private static final long SEED = "campaign".hashCode();

  private final PuzzleSupply supply;
  private final PuzzleProgress progress;
  private final Map<Integer, CompletableFuture<Puzzle>> levels = new HashMap<>();
  private final List<Object> tierLocks;
  private int level;
  private int coming;

  /** Starts making the first puzzle that is not yet solved. */
  public Campaign(PuzzleSupply supply, PuzzleProgress progress) {
    this.supply = supply;
    this.progress = progress;
    this.tierLocks = supply.tiers().stream().map(tier -> new Object()).toList();
    rewind();
  }

  public int size() {
    return supply.tiers().size() * PER_TIER;
  }

  public boolean isSolved(int number) {
    int tier = number / PER_TIER + 1;
    return progress.get(
        done -> done.solved.getOrDefault(tier, Set.of()).contains(number % PER_TIER + 1));
  }

  public int solvedCount() {
    return (int) IntStream.range(0, size()).filter(this::isSolved).count();
  }

  /** A tier opens when half of the one before it is solved, or any of its own. */
  public boolean isOpen(int number) {
    int first = number / PER_TIER * PER_TIER;
    return first == 0 || solvedFrom(first) > 0 || solvedFrom(first - PER_TIER) >= PER_TIER / 2;
  }

  /** The level that {@link #next} will give. */
  public int coming() {
    return coming;
  }

  /** Goes back to the first level that is not solved, or else to the very first. */
  public void rewind() {
    goTo(IntStream.range(0, size()).filter(at -> !isSolved(at)).findFirst().orElse(0));
  }

  /** Makes a level the one that comes next. */
  public void goTo(int number) {
    coming = number;
    prepare(number);
  }

  @Override
  public String name() {
    return "Campaign";
  }

  @Override
  public CompletableFuture<Puzzle> next() {
    level = coming;
    coming = level + 1;
    prepare(level);
    if (coming < size()) {
      prepare(coming);
    }
    int nextTiersFirst = (level / PER_TIER + 1) * PER_TIER;
    if (nextTiersFirst < size()) {
      levels.computeIfAbsent(nextTiersFirst, number -> supply.later(() -> make(number)));
    }
    return Objects.requireNonNull(levels.get(level));
  }

  @Override
  public void solved() {
    if (!isSolved(level)) {
      progress.update(done -> done.addSolved(level / PER_TIER + 1, List.of(level % PER_TIER + 1)));
    }
  }

  @Override
  public boolean isOver() {
    return coming >= size();
  }

  @Override
  public String status() {
    return "Puzzle " + (level + 1) + " of " + size();
  }

  @Override
  public String summary() {
    return solvedCount() == size()
        ? "You have solved the whole campaign!"
        : "You have solved " + solvedCount() + " of " + size() + ". The rest will wait for you.";
  }

  @Override
  public String lesson() {
    return level % PER_TIER == 0 ? supply.tiers().get(level / PER_TIER).lesson() : "";
  }

  private long solvedFrom(int first) {
    return IntStream.range(first, first + PER_TIER).filter(this::isSolved).count();
  }

  private void prepare(int number) {
    levels.computeIfAbsent(number, absent -> supply.soon(() -> make(number)));
  }

  /** A kept code stops working when the pack changes, and then the tier is made anew. */
  private Puzzle make(int number) {
    Tier tier = supply.tiers().get(number / PER_TIER);

    Generator generator = new Generator(supply.pack(), SEED);
    synchronized (tierLocks.get(tier.number() - 1)) {
      return progress.get(done -> done.codes.getOrDefault(tier.number(), List.of())).stream()
          .skip(number % PER_TIER)
          .findFirst()
          .filter(Generator::isCode)
          .flatMap(generator::withCode)
          .orElseGet(() -> makeTier(tier).get(number % PER_TIER));
    }
  }

  /** One tier's puzzles, in order. It takes a search for each. */
  static List<Puzzle> puzzles(Pack pack, Tier tier) {
    Generator generator = new Generator(pack, SEED);
    return Stream.generate(() -> generator.next(tier)).limit(PER_TIER).sorted(EASIEST).toList();
  }

  private List<Puzzle> makeTier(Tier tier) {
    List<Puzzle> made = puzzles(supply.pack(), tier);
    List<String> codes = made.stream().map(one -> one.info().code()).toList();
    progress.update(done -> done.codes.put(tier.number(), codes));
    return made;
  }
}
