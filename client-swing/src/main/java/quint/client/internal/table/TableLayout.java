package quint.client.internal.table;

import quint.client.internal.ui.Rect;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Zone;

/**
 * Where everything lies, seen from above. From the far side to the near one: a hand, the player's
 * bar, a board, the prompt bar, and the same again in reverse. Each discard pile lies beside its
 * board and each deck beside its hand.
 */
final class TableLayout {
  static final int LEAST_WIDTH = 290;
  static final int PLAYER_BAR = 13;

  private static final int W = CardPainter.WIDTH;
  private static final int H = CardPainter.HEIGHT;
  private static final int RIM = 3;
  private static final int MAT = H + 2 * RIM;
  private static final int PEEK = 19;
  private static final int PITCH = W + 6;
  private static final int GAP = 12;
  private static final int NARROWEST_GAP = 8;
  private static final int LONG_ROW = 9;

  private final PlayerId near;
  private final int slots;
  private final int pileRoom;
  private final Rect content;
  private final Rect farHand;
  private final Rect farBar;
  private final Rect farMat;
  private final Rect promptBar;
  private final Rect nearMat;
  private final Rect nearBar;
  private final Rect nearHand;

  /**
   * Lays out an area. Short of height, the far hand slides off its top edge.
   *
   * @param grows whether a board can hold more cards than it has slots drawn
   */
  TableLayout(Rect area, PlayerId near, int slots, boolean grows, int promptHeight) {
    this.near = near;
    this.slots = slots;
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
  }

  static int leastHeight(int promptHeight) {
    return PEEK + 2 * PLAYER_BAR + 2 * MAT + promptHeight + H + 9;
  }

  /** A layout in which nothing is cut off, with a gap in place of the prompt bar. */
  static TableLayout whole(int width, PlayerId near, int slots, boolean grows) {
    int aisle = 18;
    return new TableLayout(
        new Rect(0, 0, width, leastHeight(aisle) + H - PEEK + 28), near, slots, grows, aisle);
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

  Rect mat(PlayerId player) {
    return (player == near ? nearMat : farMat).dropRight(pileRoom);
  }

  int slots() {
    return slots;
  }

  Rect pile(PlayerId player, Zone zone) {
    Rect row = row(player, zone == Zone.DECK ? Zone.HAND : Zone.BOARD);
    return new Rect(content.right() - W, row.y(), W, H);
  }

  /** A card of a row of {@code count}. A board fills from the left, and a hand is centred. */
  Rect card(Place place, int count) {
    if (Hotspot.isPile(place.zone())) {
      return pile(place.holder(), place.zone());
    }
    Rect row = row(place.holder(), place.zone());
    int room = place.zone() == Zone.BOARD ? Math.max(count, slots) : count;
    double pitch = Math.min(PITCH, (row.width() - W) / (double) Math.max(1, room - 1));
    double left =
        place.zone() == Zone.BOARD && count > slots
            ? 0
            : (row.width() - W - pitch * (room - 1)) / 2;
    return new Rect(row.x() + (int) Math.round(left + pitch * place.index()), row.y(), W, H);
  }

  /** A card of a row that has spread out to show its gaps. */
  Rect spread(Place place, int count) {
    Rect gap = gap(place, count);
    return new Rect(gap.right(), gap.y(), W, H);
  }

  /** The gap before a card. In an empty row it is as wide as a card. */
  Rect gap(Place place, int count) {
    if (count == 0) {
      return card(place, 1);
    }
    Rect row = row(place.holder(), place.zone());
    int width = Math.max(NARROWEST_GAP, Math.min(GAP, (row.width() - count * W) / (count + 1)));
    double pitch =
        Math.min(W + width, (row.width() - 2 * width - W) / (double) Math.max(1, count - 1));
    int last = (int) Math.round(pitch * (count - 1)) + width + W;
    int left =
        Math.min(
            card(new Place(Pile.of(place.holder(), place.zone()), 0), count + 1).x(),
            row.right() - width - last);
    int offset = place.index() == count ? last : (int) Math.round(pitch * place.index());
    return new Rect(left + offset, row.y(), width, H);
  }

  Rect row(PlayerId player, Zone zone) {
    return zone == Zone.BOARD
        ? mat(player).inset(RIM)
        : (player == near ? nearHand : farHand).dropRight(pileRoom).inset(RIM, 0);
  }

  private static Rect below(Rect above, int gap, int height) {
    return new Rect(above.x(), above.bottom() + gap, above.width(), height);
  }
}
