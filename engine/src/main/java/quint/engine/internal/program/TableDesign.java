package quint.engine.internal.program;

import java.util.List;
import java.util.Map;
import java.util.Set;
import quint.engine.Attribute;
import quint.engine.CardKind;
import quint.engine.CounterRule;
import quint.engine.Pile;
import quint.engine.PileRule;

/**
 * All that a pack says about its table, for one number of players.
 *
 * @param teams how many there are. Seats go to them in rotation
 * @param rules by {@link PileId#part}
 * @param piles every pile that there is
 * @param used those that the pack's rules put cards in
 * @param starts by kind, the piles that start with its copies
 * @param decks by seat and kind, the further copies in each player's deck. Empty in a pack without
 *     decks
 * @param basic see {@link quint.engine.Components#isBasic}
 */
public record TableDesign(
    int players,
    int teams,
    List<PileRule> rules,
    Set<Pile> piles,
    Set<Pile> used,
    List<CardKind> kinds,
    Map<String, List<Pile>> starts,
    List<Map<String, Integer>> decks,
    List<Attribute> attributes,
    Map<String, CounterRule> counters,
    CardDesign cards,
    boolean basic) {
  /** A player's number that is shown, as every counter of a format 1 pack is. */
  public static final CounterRule TALLY =
      new CounterRule(CounterRule.Type.NUMBER, null, true, true, false);
}
