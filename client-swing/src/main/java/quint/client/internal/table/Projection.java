package quint.client.internal.table;

import java.util.List;
import quint.client.internal.pixel.Sprite;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Pointer;
import quint.client.internal.ui.Rect;
import quint.engine.PlayerId;

/** Turns a {@link TableLayout} into what is on the screen. Cards always face the viewer. */
interface Projection {
  TableLayout layout();

  /** Where a card or a gap that lies at this box of the layout is drawn. */
  Rect project(Rect laid);

  /** Whether a point of the screen is over this part of the layout. */
  boolean covers(Rect laid, Pointer pointer);

  Rect playerBar(PlayerId player);

  Rect promptBar();

  /** Draws the table and its two mats, with an outline for each of some empty places. */
  void paintGround(Pen pen, Sprite tile, List<Rect> empty);
}
