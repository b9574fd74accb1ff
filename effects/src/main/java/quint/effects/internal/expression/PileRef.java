package quint.effects.internal.expression;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import quint.engine.PileRule;
import quint.engine.Zone;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.StepContext;

/**
 * One pile or several, as a script names them: {@code my.hand}, {@code any.board}, {@code columns}.
 *
 * @param part see {@link PileId}
 * @param parts how many parts from that one on, for numbered piles
 * @param chosen gives the pile, if that is known only during the game. The rest is then a guess
 */
public record PileRef(
    PlayerRef side, int part, int parts, @Nullable Formula chosen, PileRule rule, String text)
    implements Selection {
  /** The number of cards in some piles. Many conditions compare one, and so call it directly. */
  record Size(PileRef piles) implements Formula {
    @Override
    public int of(StepContext game) {
      return piles.count(game);
    }
  }

  public boolean isSeveral() {
    return parts > 1 || side.isSeveral();
  }

  public boolean isLike(Zone zone) {
    return rule.like() == zone && part != PileId.MARKERS;
  }

  /** Whether a card's place in it is told from the left, and may be chosen. */
  public boolean isRow() {
    return rule.look() == PileRule.Look.ROW && part != PileId.MARKERS;
  }

  /** One pile of the same sort as these, which a formula gives. */
  public PileRef chosenBy(Formula pile, String name) {
    return new PileRef(PlayerRef.OWNER, part, 1, pile, rule, name);
  }

  /** The pile. There must be only one. */
  public int pile(StepContext game) {
    return chosen == null ? PileId.of(side.player(game), part) : chosen.of(game);
  }

  /** The same, where "owner" is that of this card. */
  public int pileFor(StepContext game, int card) {
    game.setSubject(card);
    return pile(game);
  }

  /** All the piles, in the order of play. */
  public int[] piles(StepContext game) {
    if (!isSeveral()) {
      return new int[] {pile(game)};
    }
    int[] holders =
        side.isSeveral() ? PlayerRef.inOrder(game, side.bits(game)) : new int[] {side.player(game)};
    int[] piles = new int[holders.length * parts];
    for (int at = 0; at < piles.length; at++) {
      piles[at] = PileId.of(holders[at / parts], part + at % parts);
    }
    return piles;
  }

  public boolean covers(StepContext game, int pile) {
    if (!isSeveral()) {
      return pile == pile(game);
    }
    int holder = PileId.holder(pile);
    return PileId.part(pile) >= part
        && PileId.part(pile) < part + parts
        && (side.isSeveral() ? (side.bits(game) >> holder & 1) != 0 : holder == side.player(game));
  }

  @Override
  public void push(StepContext game) {
    if (!isSeveral()) {
      game.pushPile(pile(game));
    } else if (side.form() == PlayerRef.Form.BOTH && parts == 1) {
      game.pushPile(PileId.of(game.me(), part));
      game.pushPile(PileId.of(game.me() ^ 1, part));
    } else {
      for (int pile : piles(game)) {
        game.pushPile(pile);
      }
    }
  }

  @Override
  public int count(StepContext game) {
    if (!isSeveral()) {
      return game.table().size(pile(game));
    } else if (side.form() == PlayerRef.Form.BOTH && parts == 1) {
      return game.table().size(PileId.of(0, part)) + game.table().size(PileId.of(1, part));
    }
    int count = 0;
    for (int holders = holders(game); holders != 0; holders &= holders - 1) {
      for (int each = part; each < part + parts; each++) {
        count += game.table().size(PileId.of(Integer.numberOfTrailingZeros(holders), each));
      }
    }
    return count;
  }

  private int holders(StepContext game) {
    return side.isSeveral() ? side.bits(game) : 1 << side.player(game);
  }

  @Override
  public boolean exists(StepContext game) {
    if (!isSeveral() || parts > 1) {
      return count(game) > 0;
    }
    for (int holders = side.bits(game); holders != 0; holders &= holders - 1) {
      if (game.table().size(PileId.of(Integer.numberOfTrailingZeros(holders), part)) > 0) {
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean isPiles() {
    return part != PileId.MARKERS;
  }

  @Override
  public void addPiles(StepContext game, BitSet named) {
    Arrays.stream(piles(game)).forEach(named::set);
  }

  @Override
  public boolean contains(StepContext game, int card) {
    return covers(game, CardRefs.pile(game, card));
  }
}
