package quint.client.internal.table;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.art.internal.PackArt;
import quint.art.internal.pixel.Shade;
import quint.art.internal.pixel.Sprite;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Pointer;
import quint.client.internal.ui.Rect;
import quint.engine.PlayerId;

/** The table from a corner, with the cards standing on it. Names and prompts keep to the edges. */
final class Isometric implements Projection {
  /** The room above and below the cards that the players' bars need. */
  private static final int MARGIN = 20;

  private static final int EDGE = 6;

  /** The tile is drawn a little larger, so that no line of it falls between two pixels. */
  private static final double TILING = 0.7;

  /**
   * Where the table is seen from.
   *
   * @param slope how far a row falls for each pixel that it runs to the right
   * @param shift how far each row lies to the left of the one behind it
   * @param aisle the room between two rows, into which a selected card rises
   */
  private record Angle(double slope, int shift, int aisle) {
    /** From the airiest to the one that needs least room. */
    static final List<Angle> ALL =
        Stream.concat(
                Stream.of(24, 16, 10, 4)
                    .flatMap(
                        aisle -> Stream.of(104, 82, 62).map(shift -> new Angle(0.5, shift, aisle))),
                Stream.of(new Angle(1 / 3.0, 56, 4)))
            .toList();

    /** How far each row lies below the one behind it, so that no card covers one of another row. */
    double drop() {
      return CardPainter.HEIGHT + aisle + slope * (CardPainter.WIDTH - shift);
    }

    /** The room that a layout needs. */
    Rect room(FacingLayout layout) {
      Rect feet = feet(layout);
      double rows = (double) feet.height() / layout.rowPitch();
      return new Rect(
          0,
          0,
          (int) (feet.width() + rows * shift) + CardPainter.WIDTH + 8,
          (int) (feet.width() * slope + rows * drop()) + CardPainter.HEIGHT + MARGIN);
    }
  }

  private final Rect area;
  private final FacingLayout layout;
  private final PlayerId near;
  private final int promptHeight;
  private final Rect floor;
  private final Rect face;
  private final List<Rect> mats;

  /** How far a step along a row goes on the screen. */
  private final Pointer along;

  /** The same for a step towards the viewer. */
  private final Pointer nearer;

  private final double originX;
  private final double originY;
  private @Nullable Sprite ground;

  Isometric(Rect area, FacingLayout layout, PlayerId near, int promptHeight, boolean showsFace) {
    int size = showsFace ? PackArt.FACE + 2 : 0;
    face = area.inset(3, 2).takeLeft(size).takeTop(size);
    this.area = area;
    this.layout = layout;
    this.near = near;
    this.mats = layout.mats();
    this.promptHeight = promptHeight;
    Rect room = area.dropBottom(promptHeight);
    Angle angle =
        Angle.ALL.stream()
            .filter(
                each ->
                    each.room(layout).width() <= room.width()
                        && each.room(layout).height() <= room.height())
            .findFirst()
            .orElse(Angle.ALL.get(Angle.ALL.size() - 1));
    along = new Pointer(1, angle.slope());
    nearer =
        new Pointer(-angle.shift() / (double) layout.rowPitch(), angle.drop() / layout.rowPitch());
    floor = layout.extent().inset(-8, 2);
    Rect feet = feet(layout);
    originX = room.centerX() - feet.centerX() * along.x() - feet.centerY() * nearer.x();
    originY =
        room.centerY()
            + CardPainter.HEIGHT / 2.0
            - feet.centerX() * along.y()
            - feet.centerY() * nearer.y();
  }

  /** The least room in which a layout's rows are apart, without the prompt bar. */
  static Rect least(FacingLayout layout) {
    return Angle.ALL.get(Angle.ALL.size() - 1).room(layout);
  }

  /** The bounds of the points on which the cards stand. */
  private static Rect feet(FacingLayout layout) {
    return layout.extent().inset(CardPainter.WIDTH / 2, CardPainter.HEIGHT / 2);
  }

  @Override
  public List<PileArea> areas() {
    return layout.areas();
  }

  @Override
  public Rect project(Rect laid) {
    double x = originX + laid.centerX() * along.x() + laid.centerY() * nearer.x();
    double y = originY + laid.centerX() * along.y() + laid.centerY() * nearer.y();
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
        : room.takeTop(FacingLayout.PLAYER_BAR).dropLeft(face.width() == 0 ? 0 : face.width() + 1);
  }

  @Override
  public Rect face() {
    return face;
  }

  @Override
  public Rect figure(PlayerId player) {
    return layout.figure(player);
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
            Math.floorMod((int) Math.floor(laid.x() * TILING), tile.width()),
            Math.floorMod((int) Math.floor(laid.y() * TILING), tile.height()));
    return shade == null ? Shade.LIGHT : shade;
  }

  /** The point of the layout that is seen at a point of the screen. */
  private Pointer under(double x, double y) {
    double across = x - originX;
    double depth = (y - originY - across * along.y()) / (nearer.y() - nearer.x() * along.y());
    return new Pointer(across - depth * nearer.x(), depth);
  }
}
