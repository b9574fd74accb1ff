package quint.client.internal.table;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.art.internal.pixel.Shade;
import quint.art.internal.pixel.Sprite;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Pointer;
import quint.client.internal.ui.Rect;
import quint.engine.PlayerId;

/** The table from a corner, with the cards standing on it. Names and prompts keep to the edges. */
final class Isometric implements Projection {
  /** How much shorter a step towards the viewer looks than one along a row. */
  private static final double DEPTH = 0.8;

  /** The room in which the rows don't overlap. */
  static final Rect LEAST = new Rect(0, 0, 460, 315);

  private static final int EDGE = 6;

  private final Rect area;
  private final FacingLayout layout;
  private final PlayerId near;
  private final int promptHeight;
  private final Rect floor;
  private final List<Rect> mats;
  private final double along;
  private final double slope;
  private final double originX;
  private final double originY;
  private @Nullable Sprite ground;

  Isometric(Rect area, FacingLayout layout, PlayerId near, int promptHeight) {
    this.area = area;
    this.layout = layout;
    this.near = near;
    this.mats = layout.mats();
    this.promptHeight = promptHeight;
    Rect feet = layout.extent().inset(CardPainter.WIDTH / 2, CardPainter.HEIGHT / 2);
    Rect room =
        area.dropTop(FacingLayout.PLAYER_BAR + CardPainter.HEIGHT - 6)
            .dropBottom(FacingLayout.PLAYER_BAR + promptHeight + 14)
            .inset(CardPainter.WIDTH / 2 + 20, 0);
    double span = feet.width() + feet.height() * DEPTH;
    floor = layout.extent().inset(-8, 2);
    along = Math.min(1.1, Math.min(room.width(), 2 * room.height()) / span);
    // Given the height, the view is steeper, and the rows hide less of one another.
    slope = along * span * 2 / 3 <= room.height() ? 2 / 3.0 : 0.5;
    originX = room.centerX() - along * (feet.centerX() - feet.centerY() * DEPTH);
    originY = room.centerY() - along * (feet.centerX() + feet.centerY() * DEPTH) * slope;
  }

  @Override
  public List<PileArea> areas() {
    return layout.areas();
  }

  @Override
  public Rect project(Rect laid) {
    double x = originX + along * (laid.centerX() - laid.centerY() * DEPTH);
    double y = originY + along * (laid.centerX() + laid.centerY() * DEPTH) * slope;
    return new Rect(
        (int) x - laid.width() / 2, (int) y + 4 - laid.height(), laid.width(), laid.height());
  }

  @Override
  public boolean covers(Rect laid, Pointer pointer) {
    return under(pointer.x(), pointer.y()).isIn(laid);
  }

  @Override
  public Rect playerBar(@Nullable PlayerId player) {
    if (player == null) {
      return Rect.EMPTY;
    }
    Rect room = area.inset(3, 2);
    return player == near
        ? room.dropBottom(promptHeight + 2).takeBottom(FacingLayout.PLAYER_BAR)
        : room.takeTop(FacingLayout.PLAYER_BAR);
  }

  @Override
  public Rect promptBar() {
    return area.inset(3, 2).takeBottom(promptHeight);
  }

  @Override
  public void paintGround(Pen pen, Sprite tile, List<Rect> empty) {
    if (ground == null) {
      ground = Sprite.of(area.width(), area.height(), (x, y) -> shadeAt(x, y, tile));
    }
    pen.sprite(ground, area.x(), area.y());
    for (Rect place : empty) {
      Rect foot = project(place).takeBottom(8).centered(16, 8);
      Shade shade = layout.isOnMat(place) ? Shade.LIGHT : Shade.DARK;
      for (int step = 0; step < 4; step++) {
        pen.fill(foot.inset(2 * step, 0).takeTop(1).moved(0, 3 - step), shade);
        pen.fill(foot.inset(2 * step, 0).takeTop(1).moved(0, 3 + step), shade);
      }
    }
  }

  private Shade shadeAt(int x, int y, Sprite tile) {
    Pointer laid = under(x + 0.5, y + 0.5);
    if (!laid.isIn(floor)) {
      boolean edge = under(x + 0.5, y + 0.5 - EDGE).isIn(floor);
      return edge ? Shade.DARK : Shade.INK;
    } else if (mats.stream().anyMatch(laid::isIn)) {
      return Shade.DARK;
    } else if (!under(x + 0.5, y + 1.5).isIn(floor)) {
      return Shade.PAPER;
    }
    Shade shade =
        tile.at(
            Math.floorMod((int) (laid.x() * along), tile.width()),
            Math.floorMod((int) (laid.y() * along * DEPTH), tile.height()));
    return shade == null ? Shade.LIGHT : shade;
  }

  /** The point of the layout that is seen at a point of the screen. */
  private Pointer under(double x, double y) {
    double across = (x - originX) / along;
    double down = (y - originY) / along / slope;
    return new Pointer((down + across) / 2, (down - across) / 2 / DEPTH);
  }
}
