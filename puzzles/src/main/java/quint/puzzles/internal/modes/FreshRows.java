package quint.puzzles.internal.modes;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.effects.Pack;
import quint.engine.Pile;
import quint.engine.Table;
import quint.engine.Zone;
import quint.puzzles.internal.Puzzle;
import quint.puzzles.internal.Tier;

/**
 * Draws one tier's puzzles for a contest, passing over those that start from a row that the player
 * may know: from a lesson, from that tier of the campaign, or from a moment ago. A low tier has so
 * few rows that half would.
 */
final class FreshRows implements Supplier<Puzzle> {
  /** After so many known rows in a row, the tier is taken to have no others. */
  private static final int PATIENCE = 40;

  private static final int RECENT = 6;

  private final Pack pack;
  private final Tier tier;
  private final Supplier<Puzzle> source;
  private final Supplier<List<Table>> lessons;
  private final Deque<String> recent = new ArrayDeque<>();
  private final Set<String> known = new HashSet<>();

  /**
   * The pack's goal must be made of rows. Nothing is read or made before the first {@link #get}.
   */
  FreshRows(Pack pack, Tier tier, Supplier<Puzzle> source, Supplier<List<Table>> lessons) {
    this.pack = pack;
    this.tier = tier;
    this.source = source;
    this.lessons = lessons;
  }

  /** The values on the solver's board, such as "3 4 3 6". */
  static String row(Pack pack, Table table) {
    return Arrays.stream(pack.rules().values(table, Pile.of(Puzzle.SOLVER, Zone.BOARD)))
        .mapToObj(String::valueOf)
        .collect(Collectors.joining(" "));
  }

  @Override
  public Puzzle get() {
    Puzzle puzzle = source.get();
    if (known.isEmpty()) {
      Stream.concat(
              lessons.get().stream(), Campaign.puzzles(pack, tier).stream().map(Puzzle::table))
          .forEach(table -> known.add(row(pack, table)));
    }
    for (int passed = 0; passed < PATIENCE && isKnown(row(pack, puzzle.table())); passed++) {
      puzzle = source.get();
    }
    recent.add(row(pack, puzzle.table()));
    if (recent.size() > RECENT) {
      recent.remove();
    }
    return puzzle;
  }

  private boolean isKnown(String row) {
    return known.contains(row) || recent.contains(row);
  }
}
