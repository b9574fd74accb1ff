package quint.client.internal.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.art.internal.PackArt;
import quint.client.internal.ui.Pointer;
import quint.client.internal.ui.Rect;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.PlayerId;
import quint.engine.Zone;
import quint.presenter.internal.view.PileView;
import quint.presenter.internal.view.TableSnapshot;

/**
 * Where everything lies on a table for two with no shared piles, seen from above. From the far side
 * to the near one: a hand, the player's bar, a board, the prompt bar, and the same again in
 * reverse. Each discard pile lies beside its board and each deck beside its hand. Further piles
 * take room only while they have cards: a row or a fan beside the board, and a stack beside the
 * deck. The table's counters are at the left of the prompt bar or, without one, beside the far
 * player's.
 */
final class FacingLayout {
  static final int LEAST_WIDTH = 290;
  static final int PLAYER_BAR = 13;

  private static final int W = CardPainter.WIDTH;
  private static final int H = CardPainter.HEIGHT;
  private static final Rect WHOLE = new Rect(0, 0, W, H);
  private static final Set<PileRule.Look> LINES = Set.of(PileRule.Look.ROW, PileRule.Look.FAN);
  private static final int RIM = 3;
  private static final int MAT = H + 2 * RIM;
  private static final int PEEK = 19;
  private static final int PITCH = W + 6;

  private static final int LONG_ROW = 9;
  private static final int FULL_ROW = 7;

  /** How much of a card shows at the least in a further row. */
  private static final int LEAST_STEP = 12;

  /**
   * What a board can hold. {@code grows} if that is more cards than it has {@code slots} drawn, and
   * {@code figures} if the pack has a picture to stand at its head.
   */
  record Boards(int slots, boolean grows, boolean basic, boolean figures) {}

  private final PlayerId near;

  private final int pileRoom;

  /** Whether the boards need the whole width, so that the discard piles lie beside the hands. */
  private final boolean compact;

  private final TableSnapshot table;
  private final Rect content;
  private final Rect face;
  private final Rect farHand;
  private final Rect farBar;
  private final Rect farMat;
  private final Rect promptBar;
  private final Rect tableBar;
  private final Rect nearMat;
  private final Rect nearBar;
  private final Rect nearHand;
  private final List<PileArea> areas = new ArrayList<>();
  private final Map<PlayerId, Rect> figures = new EnumMap<>(PlayerId.class);

  /**
   * Lays out an area. Short of height, the far hand slides off its top edge.
   *
   * @param counters the width of the table's own counters
   * @param showsFace whether the far player's face stands beside their hand and their bar
   */
  FacingLayout(
      Rect area,
      PlayerId near,
      Boards boards,
      int promptHeight,
      TableSnapshot table,
      int counters,
      boolean showsFace) {
    this.near = near;
    this.table = table;
    int slots = boards.slots();
    int columns =
        Math.max(
            slots + (boards.basic() ? 0 : 2),
            boards.grows() ? LONG_ROW : (LEAST_WIDTH - W) / PITCH + 1);
    int width = Math.min(area.width() - 4, columns * PITCH + W + 20);
    pileRoom = W + Math.max(6, Math.min(16, width - LEAST_WIDTH + 6));
    compact =
        !boards.basic()
            && (boards.grows() ? Math.max(slots, FULL_ROW) : slots) * (W + RIM) + pileRoom > width;
    int spare = area.height() - leastHeight(promptHeight);
    int gap = Math.max(0, Math.min(4, spare / 12));
    int peek = Math.min(H, PEEK + Math.max(0, spare - 7 * gap));
    int height = leastHeight(promptHeight) - PEEK + peek + 7 * gap;
    content = area.centered(width, height);
    Rect farEdge = new Rect(content.x(), content.y() + peek - H, width, H);
    Rect farLine = below(farEdge, gap + 1, PLAYER_BAR);
    int size = showsFace ? Math.min(PackArt.FACE + 2, farLine.bottom() - area.y()) : 0;
    face = farLine.takeLeft(size).takeBottom(size);
    farHand = farEdge.dropLeft(size);
    farBar = farLine.dropLeft(showsFace ? size + 1 : 0).dropRight(promptHeight == 0 ? counters : 0);
    farMat = below(farLine, gap + 1, MAT);
    Rect middle = below(farMat, gap + 1, promptHeight);
    tableBar = promptHeight == 0 ? farLine.takeRight(counters) : middle.takeLeft(counters);
    promptBar = middle.dropLeft(counters);
    nearMat = below(middle, gap + 1, MAT);
    nearBar = below(nearMat, gap + 1, PLAYER_BAR);
    nearHand = below(nearBar, gap + 3, H);
    for (PlayerId player : List.of(near.opponent(), near)) {
      layOutRows(player, boards);
      layOutStacks(player);
    }
  }

  /** Whether a table has no more piles than this layout has room for, and none in another look. */
  static boolean suits(Components box) {
    List<Pile> used =
        box.piles().stream()
            .filter(box::isUsed)
            .filter(pile -> !pile.name().equals(PileRule.PLAYING))
            .toList();
    List<PileRule.Look> further =
        used.stream()
            .filter(pile -> pile.holder() == PlayerId.PLAYER1 && isFurther(pile))
            .map(pile -> box.rule(pile).look())
            .toList();
    long lines = further.stream().filter(LINES::contains).count();
    int stacks = Collections.frequency(further, PileRule.Look.STACK);
    long counters =
        box.kinds().stream()
            .filter(
                kind ->
                    kind.role() == CardKind.Role.COUNTER
                        && box.counter(kind.id()).shown()
                        && box.startingPiles(kind).contains(Pile.of(null, Zone.BOARD)))
            .count();
    return box.players().size() == 2
        && counters <= PlayerBar.MOST_IN_THE_MIDDLE
        && (box.isBasic()
            || Stream.of(Zone.BOARD, Zone.HAND)
                .allMatch(zone -> used.contains(Pile.of(PlayerId.PLAYER1, zone))))
        && used.stream()
            .allMatch(
                pile ->
                    pile.holder() != null
                        && (isFurther(pile) || box.rule(pile).look() == look(pile)))
        && lines <= 2
        && stacks <= 3
        && lines + stacks == further.size();
  }

  private static boolean isFurther(Pile pile) {
    return Stream.of(Zone.values()).noneMatch(pile::is) && !pile.name().equals(PileRule.PLAYING);
  }

  private List<PileView> further(PlayerId player, Set<PileRule.Look> looks) {
    return table.usedPiles(player).stream()
        .filter(
            pile -> isFurther(pile.id()) && looks.contains(pile.look()) && !pile.cards().isEmpty())
        .toList();
  }

  /** The board, and then further rows, whose cards overlap before the board's do. */
  private void layOutRows(PlayerId player, Boards boards) {
    Rect mat = (player == near ? nearMat : farMat).dropRight(compact ? 0 : pileRoom).inset(RIM);
    int figure = PackArt.FIGURE + 2;
    if (boards.figures() && mat.width() - figure + RIM >= boards.slots() * (W + RIM)) {
      figures.put(player, mat.moved(-RIM, 0).takeLeft(PackArt.FIGURE));
      mat = mat.dropLeft(figure);
    }
    Pile board = Pile.of(player, Zone.BOARD);
    int needed = Math.max(1, Attachments.loose(table, table.pile(board)).size()) * (W + RIM);
    int first = areas.size();
    List<PileView> rows = further(player, LINES);
    for (PileView row : rows) {
      int more = row.cards().size() - 1;
      int wanted =
          Math.max(
              W + more * LEAST_STEP,
              Math.min(W + more * (W + RIM), mat.width() - needed - 2 * RIM));
      int width = Math.min(wanted, mat.width() / 3);
      areas.add(new PileArea(row.id(), row.look(), mat.takeRight(width), WHOLE, PITCH, 0));
      mat = mat.dropRight(width + 2 * RIM + 2);
    }
    if (table.pile(board).used()) {
      int drawn =
          rows.isEmpty() && !boards.grows()
              ? boards.slots()
              : Math.min(boards.slots(), (mat.width() + RIM) / (W + RIM));
      areas.add(first, new PileArea(board, PileRule.Look.ROW, mat, WHOLE, PITCH, drawn));
    }
  }

  /**
   * The hand, with the room that the stacks leave it. At the near side, those beside it may be
   * halved.
   */
  private void layOutStacks(PlayerId player) {
    Rect line = player == near ? nearHand : farHand;
    int first = areas.size();
    List<Pile> beside = new ArrayList<>();
    Pile deck = Pile.of(player, Zone.DECK);
    Pile discards = Pile.of(player, Zone.DISCARD);
    if (compact) {
      beside.addAll(List.of(deck, discards));
    } else {
      addStack(discards, (player == near ? nearMat : farMat).inset(0, RIM).takeRight(W));
      addStack(deck, line.takeRight(W));
      line = line.dropRight(pileRoom);
    }
    further(player, Set.of(PileRule.Look.STACK)).forEach(pile -> beside.add(pile.id()));
    Rect half = CardPainter.HALF;
    for (int at = 0; at < beside.size(); at++) {
      if (player != near) {
        addStack(beside.get(at), line.takeRight(W));
        line = line.dropRight(W + RIM);
      } else if (at % 2 == 0) {
        line = line.dropRight(half.width() + 2);
        addStack(beside.get(at), half.moved(line.right() + 2, line.y() - 1));
      } else {
        addStack(beside.get(at), half.moved(line.right() + 2, line.bottom() - half.height() - 1));
      }
    }
    Pile hand = Pile.of(player, Zone.HAND);
    if (table.pile(hand).used()) {
      areas.add(first, new PileArea(hand, PileRule.Look.FAN, line.inset(RIM, 0), WHOLE, PITCH, 0));
    }
  }

  private void addStack(Pile pile, Rect box) {
    if (table.pile(pile).used()) {
      areas.add(
          new PileArea(
              pile, PileRule.Look.STACK, box, new Rect(0, 0, box.width(), box.height()), PITCH, 0));
    }
  }

  /** How it draws one of the four collections. */
  private static PileRule.Look look(Pile pile) {
    return pile.is(Zone.BOARD)
        ? PileRule.Look.ROW
        : pile.is(Zone.HAND) ? PileRule.Look.FAN : PileRule.Look.STACK;
  }

  static int leastHeight(int promptHeight) {
    return PEEK + 2 * PLAYER_BAR + 2 * MAT + promptHeight + H + 9;
  }

  /** A layout in which nothing is cut off, with a gap in place of the prompt bar. */
  static FacingLayout whole(PlayerId near, Boards boards, TableSnapshot table) {
    int aisle = 10;
    int width = boards.slots() > 5 || boards.grows() ? LEAST_WIDTH + 2 * PITCH : LEAST_WIDTH + 24;
    return new FacingLayout(
        new Rect(0, 0, width, leastHeight(aisle) + H - PEEK + 28),
        near,
        boards,
        aisle,
        table,
        0,
        false);
  }

  /** The bounds of all the rows and piles. */
  Rect extent() {
    return new Rect(content.x(), farHand.y(), content.width(), nearHand.bottom() - farHand.y());
  }

  Rect face() {
    return face;
  }

  /** The least distance from one row of cards to the next. */
  int rowPitch() {
    return Math.min(
        nearMat.y() - farMat.y(),
        Math.min(farMat.centerY() - farHand.centerY(), nearHand.centerY() - nearMat.centerY()));
  }

  /** The room for a player's figure, which is empty if there is none. */
  Rect figure(PlayerId player) {
    return figures.getOrDefault(player, Rect.EMPTY);
  }

  Rect promptBar() {
    return promptBar;
  }

  Rect playerBar(@Nullable PlayerId player) {
    return player == null ? tableBar : player == near ? nearBar : farBar;
  }

  List<PileArea> areas() {
    return areas;
  }

  List<Rect> mats() {
    return areas.stream().filter(PileArea::isOnMat).map(area -> area.box().inset(-RIM)).toList();
  }

  /** Whether a card's place is one of a board's, and not a stack's. */
  boolean isOnMat(Rect place) {
    return mats().stream().anyMatch(new Pointer(place.centerX(), place.centerY())::isIn);
  }

  private static Rect below(Rect above, int gap, int height) {
    return new Rect(above.x(), above.bottom() + gap, above.width(), height);
  }
}
