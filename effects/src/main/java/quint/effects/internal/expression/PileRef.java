package quint.effects.internal.expression;

import java.util.List;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.StepContext;

/**
 * A collection as a script names it, such as {@code my.hand} or {@code any.board}.
 *
 * @param part one of {@link PileId#DECK} and so on
 */
public record PileRef(Term.Side side, int part) implements Selection {
  /** The names of a player's parts, in {@link PileId}'s order. */
  public static final List<String> PARTS = List.of("deck", "hand", "board", "markers", "discard");

  /** The number of cards in an area. Many conditions compare one, and so call it directly. */
  record Size(PileRef area) implements Formula {
    @Override
    public int of(StepContext game) {
      return area.count(game);
    }
  }

  /** The pile. The side must be one player. */
  public int pile(StepContext game) {
    return PileId.of(side.player(game), part);
  }

  /** The same, where "owner" is the holder of this card. */
  public int pileFor(StepContext game, int card) {
    game.setSubject(card);
    return pile(game);
  }

  public boolean covers(StepContext game, int pile) {
    return PileId.part(pile) == part && (side.isBoth() || PileId.player(pile) == side.player(game));
  }

  public String text() {
    return side.possessive() + " " + PARTS.get(part) + (part == PileId.DISCARD ? " pile" : "");
  }

  @Override
  public void push(StepContext game) {
    int player = side.player(game);
    game.pushPile(PileId.of(player, part));
    if (side.isBoth()) {
      game.pushPile(PileId.of(player ^ 1, part));
    }
  }

  @Override
  public int count(StepContext game) {
    int player = side.player(game);
    int count = game.table().size(PileId.of(player, part));
    return side.isBoth() ? count + game.table().size(PileId.of(player ^ 1, part)) : count;
  }

  @Override
  public int piles(StepContext game) {
    int player = side.player(game);
    return 1 << PileId.of(player, part) | (side.isBoth() ? 1 << PileId.of(player ^ 1, part) : 0);
  }

  @Override
  public boolean contains(StepContext game, int card) {
    return covers(game, CardRefs.pile(game, card));
  }
}
