package quint.client.internal.ui;

import java.awt.Graphics2D;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import quint.art.internal.pixel.Icon;
import quint.art.internal.pixel.Palette;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.art.internal.pixel.Sprite;

/**
 * Draws in four shades and logical pixels. A position may be fractional, so that moving things
 * glide at the screen's full resolution.
 *
 * @param graphics with one pixel of the screen as its unit
 * @param scale screen pixels to one logical pixel
 */
public record Pen(Graphics2D graphics, Palette palette, int scale) {
  /** How far inside a {@link #panel} its contents start. */
  public static final int PADDING = 7;

  private static final List<Sprite> CHECKS =
      Stream.of(Shade.values())
          .map(shade -> Sprite.of(2, 2, (x, y) -> x == y ? shade : null))
          .toList();

  /** A logical coordinate in screen pixels. */
  public int onScreen(double logical) {
    return (int) Math.round(logical * scale);
  }

  public void fill(Rect box, Shade shade) {
    fill(box.x(), box.y(), box.width(), box.height(), shade);
  }

  public void fill(double x, double y, double width, double height, Shade shade) {
    graphics.setColor(palette.color(shade));
    graphics.fillRect(onScreen(x), onScreen(y), onScreen(width), onScreen(height));
  }

  /** Fills a box but for its four corner pixels. */
  public void round(Rect box, Shade shade) {
    fill(box.inset(1, 0), shade);
    fill(box.inset(0, 1).takeLeft(1), shade);
    fill(box.inset(0, 1).takeRight(1), shade);
  }

  /** A line just inside a box, with rounded corners. */
  public void outline(Rect box, Shade shade) {
    fill(box.inset(1, 0).takeTop(1), shade);
    fill(box.inset(1, 0).takeBottom(1), shade);
    fill(box.inset(0, 1).takeLeft(1), shade);
    fill(box.inset(0, 1).takeRight(1), shade);
  }

  /** A broken {@link #outline}. */
  public void dashes(Rect box, Shade shade) {
    for (int x = box.x() + 1; x < box.right() - 2; x += 4) {
      fill(x, box.y(), 2, 1, shade);
      fill(x, box.bottom() - 1, 2, 1, shade);
    }
    for (int y = box.y() + 2; y < box.bottom() - 2; y += 4) {
      fill(box.x(), y, 1, 2, shade);
      fill(box.right() - 1, y, 1, 2, shade);
    }
  }

  /** A rounded box with an outline. */
  public void plate(Rect box, Shade face, Shade edge) {
    fill(box.inset(1), face);
    outline(box, edge);
  }

  /** The framed paper that menus and dialogs stand on. */
  public void panel(Rect box) {
    round(box.moved(0, 2), Shade.DARK);
    plate(box, Shade.PAPER, Shade.INK);
    outline(box.inset(2), Shade.LIGHT);
  }

  /** Covers every other pixel: the only half-tone that four colours allow. */
  public void dither(Rect box, Shade shade) {
    tile(CHECKS.get(shade.ordinal()), box);
  }

  public void sprite(Sprite sprite, double x, double y) {
    sprite(sprite, x, y, 1);
  }

  /** Draws a sprite with each of its pixels {@code zoom} logical pixels wide. */
  public void sprite(Sprite sprite, double x, double y, int zoom) {
    sprite.draw(graphics, palette, onScreen(x), onScreen(y), scale * zoom);
  }

  /** Draws a sprite in the middle of a box, which may be the smaller. */
  public void centered(Sprite sprite, Rect box) {
    sprite(
        sprite,
        box.centerX() - Math.floor(sprite.width() / 2.0),
        box.centerY() - Math.floor(sprite.height() / 2.0));
  }

  /**
   * Draws a sprite on a plate in the middle of a box, in pixels that are small enough for it to
   * fit.
   */
  public void miniature(Sprite sprite, Rect box, Shade face) {
    int side = Math.max(sprite.width(), sprite.height());
    int pixel = Math.max(1, Math.min(scale, (box.width() - 2) * scale / side));
    int size = (side * pixel + scale - 1) / scale + 2;
    Rect plate =
        box.inset((box.width() - size) / 2, (box.height() - size) / 2).takeLeft(size).takeTop(size);
    plate(plate, face, Shade.INK);
    at(
        plate.x() + 1,
        plate.y() + 1,
        pixel,
        small -> small.centered(sprite, new Rect(0, 0, side, side)));
  }

  /** Repeats a sprite along the bottom of a box, with one copy in the middle. */
  public void frieze(Sprite sprite, Rect box, int zoom) {
    int width = sprite.width() * zoom;
    for (int x = Math.floorMod((box.width() - width) / 2, width) - width;
        x < box.width();
        x += width) {
      sprite(sprite, box.x() + x, box.bottom() - sprite.height() * zoom, zoom);
    }
  }

  public void tile(Sprite sprite, Rect box) {
    int across = box.width() * scale;
    int down = box.height() * scale;
    sprite.tile(graphics, palette, box.x() * scale, box.y() * scale, across, down, scale);
  }

  public void icon(Icon icon, double x, double y, Shade shade) {
    sprite(icon.sprite(shade), x, y);
  }

  /** One line of text from its top left corner. Returns its width. */
  public int text(PixelFont font, String text, double x, double y, Shade shade) {
    if (!text.isEmpty()) {
      font.draw(graphics, text, palette, shade, onScreen(x), onScreen(y), scale);
    }
    return font.width(text);
  }

  /** One line at the left of a box and halfway down it, shortened to fit. */
  public void left(PixelFont font, String text, Rect box, Shade shade) {
    text(font, font.ellipsize(text, box.width()), box.x(), middle(font, box), shade);
  }

  /** As {@link #left}, but in the middle. */
  public void centered(PixelFont font, String text, Rect box, Shade shade) {
    String fitting = font.ellipsize(text, box.width());
    int x = box.x() + (box.width() - font.width(fitting)) / 2;
    text(font, fitting, x, middle(font, box), shade);
  }

  /** As {@link #left}, but at the right. */
  public void right(PixelFont font, String text, Rect box, Shade shade) {
    String fitting = font.ellipsize(text, box.width());
    text(font, fitting, box.right() - font.width(fitting), middle(font, box), shade);
  }

  /** Wrapped text, as many lines as fit, ending in "…" if there is more. Returns its height. */
  public int paragraph(PixelFont font, String text, Rect box, Shade shade) {
    List<String> lines = font.wrap(text, box.width());
    int count = Math.min(lines.size(), box.height() / font.lineHeight());
    for (int i = 0; i < count; i++) {
      String line = lines.get(i) + (i == count - 1 && count < lines.size() ? "…" : "");
      text(
          font, font.ellipsize(line, box.width()), box.x(), box.y() + i * font.lineHeight(), shade);
    }
    return count * font.lineHeight();
  }

  /** Draws nothing outside a box. */
  public void clipped(Rect box, Consumer<Pen> drawing) {
    Graphics2D inner = (Graphics2D) graphics.create();
    inner.clipRect(box.x() * scale, box.y() * scale, box.width() * scale, box.height() * scale);
    drawing.accept(new Pen(inner, palette, scale));
    inner.dispose();
  }

  /** Draws with the origin moved to a point, and with pixels of {@code newScale} screen pixels. */
  public void at(double x, double y, int newScale, Consumer<Pen> drawing) {
    Graphics2D inner = (Graphics2D) graphics.create();
    inner.translate(onScreen(x), onScreen(y));
    drawing.accept(new Pen(inner, palette, newScale));
    inner.dispose();
  }

  private static int middle(PixelFont font, Rect box) {
    return box.y() + (box.height() - font.capHeight()) / 2 - 1;
  }
}
