package quint.client.internal.table;

import java.util.ArrayList;
import java.util.List;
import quint.client.internal.ui.Rect;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.PlayerId;
import quint.engine.Zone;

/**
 * Where everything lies on a table for two with the four collections, seen from above. From the far
 * side to the near one: a hand, the player's bar, a board, the prompt bar, and the same again in
 * reverse. Each discard pile lies beside its board and each deck beside its hand.
 */
final class FacingLayout {
  static final int LEAST_WIDTH = 290;
  static final int PLAYER_BAR = 13;

  private static final int W = CardPainter.WIDTH;
  private static final int H = CardPainter.HEIGHT;
  private static final int RIM = 3;
  private static final int MAT = H + 2 * RIM;
  private static final int PEEK = 19;
  private static final int PITCH = W + 6;

  private static final int LONG_ROW = 9;

  private final PlayerId near;

  private final int pileRoom;
  private final Rect content;
  private final Rect farHand;
  private final Rect farBar;
  private final Rect farMat;
  private final Rect promptBar;
  private final Rect nearMat;
  private final Rect nearBar;
  private final Rect nearHand;
  private final List<PileArea> areas = new ArrayList<>();

  /**
   * Lays out an area. Short of height, the far hand slides off its top edge.
   *
   * @param grows whether a board can hold more cards than it has slots drawn
   * @param used the piles to give a place
   */
  FacingLayout(
      Rect area, PlayerId near, int slots, boolean grows, int promptHeight, List<Pile> used) {
    this.near = near;

    int columns = Math.max(slots, grows ? LONG_ROW : (LEAST_WIDTH - W) / PITCH + 1);
    int width = Math.min(area.width() - 4, columns * PITCH + W + 20);
    pileRoom = W + Math.max(6, Math.min(16, width - LEAST_WIDTH + 6));
    int spare = area.height() - leastHeight(promptHeight);
    int gap = Math.max(0, Math.min(4, spare / 12));
    int peek = Math.min(H, PEEK + Math.max(0, spare - 7 * gap));
    int height = leastHeight(promptHeight) - PEEK + peek + 7 * gap;
    content = area.centered(width, height);
    farHand = new Rect(content.x(), content.y() + peek - H, width, H);
    farBar = below(farHand, gap + 1, PLAYER_BAR);
    farMat = below(farBar, gap + 1, MAT);
    promptBar = below(farMat, gap + 1, promptHeight);
    nearMat = below(promptBar, gap + 1, MAT);
    nearBar = below(nearMat, gap + 1, PLAYER_BAR);
    nearHand = below(nearBar, gap + 3, H);
    for (PlayerId player : List.of(near.opponent(), near)) {
      for (Zone zone : List.of(Zone.BOARD, Zone.HAND, Zone.DISCARD, Zone.DECK)) {
        Pile pile = Pile.of(player, zone);
        if (used.contains(pile)) {
          areas.add(
              new PileArea(
                  pile,
                  look(pile),
                  box(player, zone),
                  new Rect(0, 0, W, H),
                  PITCH,
                  zone == Zone.BOARD ? slots : 0));
        }
      }
    }
  }

  /** How it draws one of the four collections. */
  static PileRule.Look look(Pile pile) {
    return pile.is(Zone.BOARD)
        ? PileRule.Look.ROW
        : pile.is(Zone.HAND) ? PileRule.Look.FAN : PileRule.Look.STACK;
  }

  static int leastHeight(int promptHeight) {
    return PEEK + 2 * PLAYER_BAR + 2 * MAT + promptHeight + H + 9;
  }

  /** A layout in which nothing is cut off, with a gap in place of the prompt bar. */
  static FacingLayout whole(int width, PlayerId near, int slots, boolean grows, List<Pile> used) {
    int aisle = 18;
    return new FacingLayout(
        new Rect(0, 0, width, leastHeight(aisle) + H - PEEK + 28), near, slots, grows, aisle, used);
  }

  /** The bounds of all the rows and piles. */
  Rect extent() {
    return new Rect(content.x(), farHand.y(), content.width(), nearHand.bottom() - farHand.y());
  }

  Rect promptBar() {
    return promptBar;
  }

  Rect playerBar(PlayerId player) {
    return player == near ? nearBar : farBar;
  }

  List<PileArea> areas() {
    return areas;
  }

  List<Rect> mats() {
    return areas.stream().filter(PileArea::isOnMat).map(area -> area.box().inset(-RIM)).toList();
  }

  /** Whether a card's place is one of a board's, and not a stack's. */
  boolean isOnMat(Rect place) {
    return place.x() < content.right() - pileRoom;
  }

  private Rect box(PlayerId player, Zone zone) {
    Rect mat = (player == near ? nearMat : farMat).inset(0, RIM);
    Rect line =
        zone == Zone.BOARD || zone == Zone.DISCARD ? mat : player == near ? nearHand : farHand;
    return zone == Zone.BOARD || zone == Zone.HAND
        ? line.dropRight(pileRoom).inset(RIM, 0)
        : line.takeRight(W);
  }

  private static Rect below(Rect above, int gap, int height) {
    return new Rect(above.x(), above.bottom() + gap, above.width(), height);
  }
}
