package quint.client.internal.table;

import quint.client.internal.ui.Box;
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.Zone;

/**
 * Where everything lies, seen from above. From the far side to the near one: a hand, a rail with
 * the player's name, a board, the band for prompts, and the same again in reverse. Each discard
 * pile lies beside its board and each deck beside its hand.
 */
final class Layout {
  static final int LEAST_WIDTH = 290;
  static final int RAIL = 13;

  private static final int W = CardPainter.WIDTH;
  private static final int H = CardPainter.HEIGHT;
  private static final int RIM = 3;
  private static final int MAT = H + 2 * RIM;
  private static final int PEEK = 19;
  private static final int PITCH = W + 6;
  private static final int GAP = 12;
  private static final int NARROWEST_GAP = 8;
  private static final int LONG_ROW = 9;

  private final Player near;
  private final int slots;
  private final int pileRoom;
  private final Box content;
  private final Box farHand;
  private final Box farRail;
  private final Box farMat;
  private final Box band;
  private final Box nearMat;
  private final Box nearRail;
  private final Box nearHand;

  /**
   * Lays out an area. Short of height, the far hand slides off its top edge.
   *
   * @param grows whether a board can hold more cards than it has slots drawn
   */
  Layout(Box area, Player near, int slots, boolean grows, int bandHeight) {
    this.near = near;
    this.slots = slots;
    int columns = Math.max(slots, grows ? LONG_ROW : (LEAST_WIDTH - W) / PITCH + 1);
    int width = Math.min(area.width() - 4, columns * PITCH + W + 20);
    pileRoom = W + Math.max(6, Math.min(16, width - LEAST_WIDTH + 6));
    int spare = area.height() - leastHeight(bandHeight);
    int gap = Math.max(0, Math.min(4, spare / 12));
    int peek = Math.min(H, PEEK + Math.max(0, spare - 7 * gap));
    int height = leastHeight(bandHeight) - PEEK + peek + 7 * gap;
    content = area.centered(width, height);
    farHand = new Box(content.x(), content.y() + peek - H, width, H);
    farRail = below(farHand, gap + 1, RAIL);
    farMat = below(farRail, gap + 1, MAT);
    band = below(farMat, gap + 1, bandHeight);
    nearMat = below(band, gap + 1, MAT);
    nearRail = below(nearMat, gap + 1, RAIL);
    nearHand = below(nearRail, gap + 3, H);
  }

  static int leastHeight(int bandHeight) {
    return PEEK + 2 * RAIL + 2 * MAT + bandHeight + H + 9;
  }

  /** A layout in which nothing is cut off, with an aisle between the boards instead of a band. */
  static Layout whole(int width, Player near, int slots, boolean grows) {
    int aisle = 18;
    return new Layout(
        new Box(0, 0, width, leastHeight(aisle) + H - PEEK + 28), near, slots, grows, aisle);
  }

  /** What the cards stand on. */
  Box extent() {
    return new Box(content.x(), farHand.y(), content.width(), nearHand.bottom() - farHand.y());
  }

  Box band() {
    return band;
  }

  Box rail(Player player) {
    return player == near ? nearRail : farRail;
  }

  Box mat(Player player) {
    return (player == near ? nearMat : farMat).dropRight(pileRoom);
  }

  int slots() {
    return slots;
  }

  Box pile(Player player, Zone zone) {
    Box row = row(player, zone == Zone.DECK ? Zone.HAND : Zone.BOARD);
    return new Box(content.right() - W, row.y(), W, H);
  }

  /** A card of a row of {@code count}. A board fills from the left, and a hand is centred. */
  Box card(Place place, int count) {
    if (Spot.isPile(place.zone())) {
      return pile(place.player(), place.zone());
    }
    Box row = row(place.player(), place.zone());
    int room = place.zone() == Zone.BOARD ? Math.max(count, slots) : count;
    double pitch = Math.min(PITCH, (row.width() - W) / (double) Math.max(1, room - 1));
    double left =
        place.zone() == Zone.BOARD && count > slots
            ? 0
            : (row.width() - W - pitch * (room - 1)) / 2;
    return new Box(row.x() + (int) Math.round(left + pitch * place.index()), row.y(), W, H);
  }

  /** A card of a row that has spread out to show its gaps. */
  Box spread(Place place, int count) {
    Box gap = gap(place, count);
    return new Box(gap.right(), gap.y(), W, H);
  }

  /** The gap before a card. In an empty row it is as wide as a card. */
  Box gap(Place place, int count) {
    if (count == 0) {
      return card(place, 1);
    }
    Box row = row(place.player(), place.zone());
    int width = Math.max(NARROWEST_GAP, Math.min(GAP, (row.width() - count * W) / (count + 1)));
    double pitch =
        Math.min(W + width, (row.width() - 2 * width - W) / (double) Math.max(1, count - 1));
    int last = (int) Math.round(pitch * (count - 1)) + width + W;
    int left =
        Math.min(
            card(new Place(place.player(), place.zone(), 0), count + 1).x(),
            row.right() - width - last);
    int offset = place.index() == count ? last : (int) Math.round(pitch * place.index());
    return new Box(left + offset, row.y(), width, H);
  }

  Box row(Player player, Zone zone) {
    return zone == Zone.BOARD
        ? mat(player).inset(RIM)
        : (player == near ? nearHand : farHand).dropRight(pileRoom).inset(RIM, 0);
  }

  private static Box below(Box above, int gap, int height) {
    return new Box(above.x(), above.bottom() + gap, above.width(), height);
  }
}
