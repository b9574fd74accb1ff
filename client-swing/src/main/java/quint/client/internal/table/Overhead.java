package quint.client.internal.table;

import java.util.List;
import quint.client.internal.pixel.Shade;
import quint.client.internal.pixel.Sprite;
import quint.client.internal.ui.Box;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Pointer;
import quint.engine.Player;

/** The table from above: the layout as it is. */
record Overhead(Box area, Layout layout) implements Projection {
  @Override
  public Box stand(Box laid) {
    return laid;
  }

  @Override
  public boolean covers(Box laid, Pointer pointer) {
    return pointer.isIn(laid);
  }

  @Override
  public Box rail(Player player) {
    return layout.rail(player);
  }

  @Override
  public Box band() {
    return layout.band();
  }

  @Override
  public void paintGround(Pen pen, Sprite tile, List<Box> empty) {
    pen.tile(tile, area);
    for (Player player : Player.values()) {
      pen.round(layout.mat(player), Shade.DARK);
      pen.fill(layout.mat(player).inset(1, 0).takeTop(1), Shade.INK);
    }
    for (Box place : empty) {
      boolean onMat = place.x() < layout.mat(Player.PLAYER1).right();
      pen.dashes(place, onMat ? Shade.LIGHT : Shade.DARK);
    }
  }
}
