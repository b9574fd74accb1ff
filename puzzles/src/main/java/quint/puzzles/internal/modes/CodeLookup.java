package quint.puzzles.internal.modes;

import java.util.Optional;
import java.util.stream.Stream;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.puzzles.internal.Generator;
import quint.puzzles.internal.NoPuzzle;
import quint.puzzles.internal.Puzzle;
import quint.puzzles.internal.Tier;

/** Finds the puzzle that a friend's code stands for. */
public final class CodeLookup {
  private CodeLookup() {}

  /**
   * Tries one pack, and then the bundled ones.
   *
   * @throws NoPuzzle if none of them has such a puzzle
   */
  public static Puzzle find(String typed, Pack first, Packs packs) {
    String missing =
        "no puzzle has the code %s. Check it for a slip, and that it comes from the same cards.";
    return Stream.concat(Stream.of(first), Packs.bundled().stream().map(packs::load))
        .distinct()
        .filter(pack -> pack.rules().components().isBasic() && !Tier.of(pack).isEmpty())
        .map(pack -> new Generator(pack, 0).withCode(typed))
        .flatMap(Optional::stream)
        .findFirst()
        .orElseThrow(() -> new NoPuzzle(missing.formatted(typed.strip())));
  }
}
