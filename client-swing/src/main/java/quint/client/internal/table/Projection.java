package quint.client.internal.table;

import java.util.List;
import quint.client.internal.pixel.Sprite;
import quint.client.internal.ui.Box;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Pointer;
import quint.engine.Player;

/** Turns a {@link Layout} into what is on the screen. Cards always face the viewer. */
interface Projection {
  Layout layout();

  /** Where a card or a gap that lies at this box of the layout is drawn. */
  Box stand(Box laid);

  /** Whether a point of the screen is over this part of the layout. */
  boolean covers(Box laid, Pointer pointer);

  Box rail(Player player);

  Box band();

  /** Draws the table and its two mats, with an outline for each of some empty places. */
  void paintGround(Pen pen, Sprite tile, List<Box> empty);
}
