package quint.client.internal.table;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.art.internal.pixel.Shade;
import quint.art.internal.pixel.Sprite;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.engine.PlayerId;

/** A table for two from above: the layout as it is. */
record Overhead(Rect area, FacingLayout layout) implements Projection {
  @Override
  public List<PileArea> areas() {
    return layout.areas();
  }

  @Override
  public Rect playerBar(@Nullable PlayerId holder) {
    return layout.playerBar(holder);
  }

  @Override
  public Rect figure(PlayerId player) {
    return layout.figure(player);
  }

  @Override
  public Rect promptBar() {
    return layout.promptBar();
  }

  @Override
  public Rect face() {
    return layout.face();
  }

  @Override
  public void paintGround(Pen pen, Sprite tile, List<Rect> empty) {
    pen.tile(tile, area);
    layout.mats().forEach(mat -> paintMat(pen, mat));
    for (Rect place : empty) {
      pen.dashes(place, layout.isOnMat(place) ? Shade.LIGHT : Shade.DARK);
    }
  }

  static void paintMat(Pen pen, Rect mat) {
    if (mat.height() > 0) {
      pen.round(mat, Shade.DARK);
      pen.fill(mat.inset(1, 0).takeTop(1), Shade.INK);
    }
  }
}
