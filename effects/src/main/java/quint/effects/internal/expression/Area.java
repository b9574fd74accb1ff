package quint.effects.internal.expression;

import java.util.List;
import quint.engine.internal.Formula;
import quint.engine.internal.Run;
import quint.engine.internal.Segment;

/**
 * A collection as a script names it, such as {@code my.hand} or {@code any.board}.
 *
 * @param part one of {@link Segment#DECK} and so on
 */
public record Area(Term.Side side, int part) implements Selection {
  /** The names of a player's parts, in {@link Segment}'s order. */
  public static final List<String> PARTS = List.of("deck", "hand", "board", "markers", "discard");

  /** The number of cards in an area. Many conditions compare one, and so call it directly. */
  record Size(Area area) implements Formula {
    @Override
    public int of(Run run) {
      return area.count(run);
    }
  }

  /** The segment. The side must be one player. */
  public int segment(Run run) {
    return Segment.of(side.player(run), part);
  }

  /** The same, where "owner" is the holder of this card. */
  public int segmentFor(Run run, int card) {
    run.lookAt(card);
    return segment(run);
  }

  public boolean covers(Run run, int segment) {
    return Segment.part(segment) == part
        && (side.isBoth() || Segment.player(segment) == side.player(run));
  }

  public String text() {
    return side.possessive() + " " + PARTS.get(part) + (part == Segment.DISCARD ? " pile" : "");
  }

  @Override
  public void push(Run run) {
    int player = side.player(run);
    run.pushSegment(Segment.of(player, part));
    if (side.isBoth()) {
      run.pushSegment(Segment.of(player ^ 1, part));
    }
  }

  @Override
  public int count(Run run) {
    int player = side.player(run);
    int count = run.piles().size(Segment.of(player, part));
    return side.isBoth() ? count + run.piles().size(Segment.of(player ^ 1, part)) : count;
  }

  @Override
  public int segments(Run run) {
    int player = side.player(run);
    return 1 << Segment.of(player, part) | (side.isBoth() ? 1 << Segment.of(player ^ 1, part) : 0);
  }

  @Override
  public boolean contains(Run run, int card) {
    return covers(run, CardRefs.segment(run, card));
  }
}
