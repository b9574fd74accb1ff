package quint.puzzles.internal;

import java.util.List;
import java.util.Set;
import quint.effects.Pack;

/**
 * One step of a pack's ladder of puzzles, from its {@code puzzles.yaml}. The name and the lesson
 * are the author's text.
 *
 * @param number from 1
 * @param lesson the line that introduces its idea
 * @param adds every solution needs one of these, unless there are none
 * @param withheld the ideas that later tiers add, which a solution must be able to do without
 * @param turns a puzzle's length is drawn from these
 * @param greedyFails whether the classic player's best-scored first move must fail
 * @param theirBoard the size of the opponent's board is drawn from these
 * @param discardPile the number of spare cards in the solver's discard pile is drawn from these
 */
public record Tier(
    int number,
    String name,
    String lesson,
    Set<Idea> adds,
    Set<Idea> withheld,
    List<Integer> turns,
    boolean greedyFails,
    List<Integer> theirBoard,
    List<Integer> discardPile) {
  /** The most turns that a generated puzzle can have. */
  public static final int MAX_TURNS = 6;

  /** The most tiers that a pack can have, since a code has four bits for one. */
  public static final int MAX_TIERS = 15;

  public Tier {
    adds = Set.copyOf(adds);
    withheld = Set.copyOf(withheld);
    turns = List.copyOf(turns);
    theirBoard = List.copyOf(theirBoard);
    discardPile = List.copyOf(discardPile);
  }

  /**
   * A pack's tiers, or those of the pack that it extends. None if neither has any.
   *
   * @throws BadInput if the file has a mistake
   */
  public static List<Tier> of(Pack pack) {
    return pack.text(TierFile.NAME)
        .map(text -> TierFile.read(pack.label(TierFile.NAME), text))
        .orElse(List.of());
  }
}
