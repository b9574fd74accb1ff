package quint.client.internal.table;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import quint.client.internal.ui.Rect;
import quint.effects.Pack;
import quint.effects.internal.words.English;
import quint.engine.CardNumber;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.PlayerId;
import quint.engine.Zone;
import quint.presenter.internal.view.PileView;
import quint.presenter.internal.view.TableSnapshot;

/** Says how much room each pile of a table needs, from its look and whose it is. */
record PileBlocks(Pack pack, TableSnapshot table, Rect size) {
  /** The width of the mat's edge round a player's row. */
  static final int RIM = 3;

  private static final int WIDEST = 1000;

  /** Whether a player's pile lies out in front of them, on a mat, and is not held or stacked. */
  static boolean isLaidOut(PileRule.Look look) {
    return look != PileRule.Look.FAN && look != PileRule.Look.STACK;
  }

  /** The shared piles. {@code fronts} says where in a trick each player's card lies. */
  List<PileFlow.Block> shared(Map<PlayerId, Rect> fronts) {
    return table.usedPiles(null).stream()
        .filter(pile -> !isDealtOut(pile))
        .map(
            pile ->
                pile.look() == PileRule.Look.TRICK
                    ? trick(pile, fronts)
                    : block(pile, size, true, 0))
        .toList();
  }

  /**
   * Whether it is the deck of a trick-taking game that needs no place, being empty or about to be
   * dealt.
   */
  boolean isDealtOut(PileView pile) {
    boolean holding =
        table.piles().stream()
            .anyMatch(each -> each.like() == Zone.HAND && !each.cards().isEmpty());
    return pile.id().equals(Pile.of(null, Zone.DECK))
        && pile.look() == PileRule.Look.STACK
        && (pile.cards().isEmpty() || !holding)
        && table.usedPiles(null).stream().anyMatch(each -> each.look() == PileRule.Look.TRICK);
  }

  /** A player's rows and cascades. */
  List<PileFlow.Block> laidOut(PlayerId player) {
    return table.usedPiles(player).stream()
        .filter(pile -> isLaidOut(pile.look()) && needsAPlace(pile))
        .map(pile -> block(pile, size, !pile.id().is(Zone.BOARD), RIM))
        .toList();
  }

  /** A player's fans, and then their stacks. A second fan takes room only while it has cards. */
  List<PileFlow.Block> held(PlayerId player, Rect card, boolean near, int width) {
    return table.usedPiles(player).stream()
        .filter(pile -> !isLaidOut(pile.look()) && needsAPlace(pile))
        .filter(
            pile ->
                pile.look() == PileRule.Look.STACK
                    || pile.id().is(Zone.HAND)
                    || !pile.cards().isEmpty())
        .sorted(Comparator.comparing(pile -> pile.look() == PileRule.Look.STACK))
        .map(
            pile ->
                near && pile.id().is(Zone.HAND) && pile.look() == PileRule.Look.FAN
                    ? ownHand(pile)
                    : heldBlock(pile, card, width))
        .toList();
  }

  /**
   * Cards with counters or keywords need their room, so there a further pile of a player's has a
   * place only while it has cards. Those being played lie in the middle.
   */
  private boolean needsAPlace(PileView pile) {
    return !pile.id().name().equals(PileRule.PLAYING)
        && (!pile.cards().isEmpty()
            || pile.id().is(pile.like())
            || pack.rules().components().cardNumbers().stream()
                .allMatch(number -> number.role() == CardNumber.Role.CONSTANT));
  }

  /** Small cards that lie open get a second line if one would hide their corners. */
  private PileFlow.Block heldBlock(PileView pile, Rect card, int width) {
    PileFlow.Block block = block(pile, card, false, 0);
    long faces = pile.cards().stream().filter(each -> !each.isHidden()).count();
    boolean crowded =
        pile.look() == PileRule.Look.FAN
            && card.equals(CardPainter.SMALL)
            && (faces + 1) * IndexedFace.CORNER > width;
    return crowded
        ? new PileFlow.Block(
            block.group(), block.area(), width, width, block.height() + PileArea.lineDrop(card), 0)
        : block;
  }

  private PileFlow.Block ownHand(PileView pile) {
    PileArea area = block(pile, size, false, 0).area();
    return new PileFlow.Block(pile.group(), area, 3 * size.width(), WIDEST, size.height(), 0);
  }

  private PileFlow.Block trick(PileView pile, Map<PlayerId, Rect> fronts) {
    int width = fronts.values().stream().mapToInt(Rect::right).max().orElse(0);
    int height = fronts.values().stream().mapToInt(Rect::bottom).max().orElse(0);
    PileArea area = new PileArea(pile.id(), pile.look(), Rect.EMPTY, size, 0, 0, "", fronts);
    return new PileFlow.Block(pile.group(), area, width, width, height, 0);
  }

  private PileFlow.Block block(PileView pile, Rect card, boolean labelled, int margin) {
    int limit = pack.rules().components().rule(pile.id()).access().limit();
    PileRule.Look look = pile.look() == PileRule.Look.TRICK ? PileRule.Look.ROW : pile.look();
    int pitch = pitch(look, card);
    int slots = 0;
    int least = card.width();
    int most = least;
    int height = card.height();
    switch (look) {
      case CASCADE -> height += (Math.min(limit, 5) - 1) * pitch;
      case FAN -> {
        int faces = (int) pile.cards().stream().filter(each -> !each.isHidden()).count();
        boolean small = card.equals(CardPainter.SMALL);
        // A second fan of backs, such as the cards that are being passed, needs no more than a
        // stack.
        if (faces > 0 || pile.like() != Zone.HAND || pile.id().is(Zone.HAND)) {
          least += Math.min(limit - 1, small ? 4 : 3) * IndexedFace.CORNER;
        }
        int cards = pile.id().holder() == null ? 5 : Math.max(6, faces);
        most =
            Math.max(
                least,
                most
                    + Math.min(
                            limit - 1,
                            pile.id().is(Zone.HAND) || faces > 0 || pile.id().holder() == null
                                ? cards
                                : 0)
                        * pitch);
      }
      case ROW, TRICK -> {
        slots = limit <= 8 ? limit : 0;
        least += Math.min(limit - 1, slots > 0 ? 7 : 3) * card.width() / 2;
        most += Math.min(limit - 1, 7) * pitch;
      }
      case STACK -> {}
    }
    String label =
        labelled && look != PileRule.Look.CASCADE && !pile.id().is(Zone.BOARD)
            ? English.capital(pile.title())
            : "";
    PileArea area = new PileArea(pile.id(), look, Rect.EMPTY, card, pitch, slots, label, Map.of());
    return new PileFlow.Block(pile.group(), area, least, most, height, margin);
  }

  private static int pitch(PileRule.Look look, Rect card) {
    if (look == PileRule.Look.CASCADE) {
      return IndexedFace.HEAD;
    }
    // A portrait needs the whole card, where a playing card is read by its corner.
    boolean overlaps = look == PileRule.Look.FAN && card.width() < CardPainter.WIDTH;
    return overlaps ? Math.max(IndexedFace.CORNER, card.width() * 3 / 5) : card.width() + 4;
  }
}
