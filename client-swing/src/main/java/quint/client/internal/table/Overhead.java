package quint.client.internal.table;

import java.util.List;
import quint.client.internal.pixel.Shade;
import quint.client.internal.pixel.Sprite;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Pointer;
import quint.client.internal.ui.Rect;
import quint.engine.PlayerId;

/** The table from above: the layout as it is. */
record Overhead(Rect area, TableLayout layout) implements Projection {
  @Override
  public Rect project(Rect laid) {
    return laid;
  }

  @Override
  public boolean covers(Rect laid, Pointer pointer) {
    return pointer.isIn(laid);
  }

  @Override
  public Rect playerBar(PlayerId player) {
    return layout.playerBar(player);
  }

  @Override
  public Rect promptBar() {
    return layout.promptBar();
  }

  @Override
  public void paintGround(Pen pen, Sprite tile, List<Rect> empty) {
    pen.tile(tile, area);
    for (PlayerId player : PlayerId.first(2)) {
      pen.round(layout.mat(player), Shade.DARK);
      pen.fill(layout.mat(player).inset(1, 0).takeTop(1), Shade.INK);
    }
    for (Rect place : empty) {
      boolean onMat = place.x() < layout.mat(PlayerId.PLAYER1).right();
      pen.dashes(place, onMat ? Shade.LIGHT : Shade.DARK);
    }
  }
}
