package quint.client.internal.table;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.art.internal.pixel.Sprite;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Pointer;
import quint.client.internal.ui.Rect;
import quint.engine.Pile;
import quint.engine.PlayerId;

/** Where a table's piles and bars are on the screen. Cards always face the viewer. */
interface Projection {
  /** The piles that have a place, in reading order. */
  List<PileArea> areas();

  /** Where a card or a gap that lies at this box of an area is drawn. */
  default Rect project(Rect laid) {
    return laid;
  }

  /** Whether a point of the screen is over this part of an area. */
  default boolean covers(Rect laid, Pointer pointer) {
    return pointer.isIn(laid);
  }

  /** The room for a player's name and counters or, for null, the table's counters. */
  Rect playerBar(@Nullable PlayerId holder);

  Rect promptBar();

  /** The room for the far player's face, which may be empty. */
  default Rect face() {
    return Rect.EMPTY;
  }

  /**
   * Where the picture of a player's gauge lies, as for {@link #project}. It is empty if there is no
   * room.
   */
  default Rect figure(PlayerId player) {
    return Rect.EMPTY;
  }

  /** Draws the table and its mats, with an outline for each of some empty places. */
  void paintGround(Pen pen, Sprite tile, List<Rect> empty);

  default Optional<PileArea> area(Pile pile) {
    return areas().stream().filter(area -> area.pile().equals(pile)).findAny();
  }
}
