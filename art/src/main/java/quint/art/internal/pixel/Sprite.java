package quint.art.internal.pixel;

import java.awt.Graphics;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An immutable grid of four shades and transparency. Drawing is cached; the methods that make a new
 * sprite are not, so keep their results.
 */
public final class Sprite {
  /** The most pixels that a picture file may have across or down. */
  static final int MAX_SIDE = 1024;

  /** The most bytes that a picture file may have. */
  public static final int MAX_BYTES = 4 << 20;

  private static final byte CLEAR = -1;
  private static final Shade[] SHADES = Shade.values();
  private static final ImageCache IMAGES = new ImageCache(16_000_000);

  /** Says what is at each pixel of a new sprite. */
  @FunctionalInterface
  public interface Pixels {
    /** The shade at a pixel, or null where it is transparent. */
    @Nullable Shade at(int x, int y);
  }

  private record Look(Sprite sprite, Palette palette, int scale, int across, int down) {}

  private final int width;
  private final int height;
  private final byte[] cells;
  private final int hash;

  private Sprite(int width, int height, byte[] cells) {
    this.width = width;
    this.height = height;
    this.cells = cells;
    this.hash = 31 * Arrays.hashCode(cells) + width;
  }

  /** Makes a sprite of at least one pixel by asking for each. */
  public static Sprite of(int width, int height, Pixels pixels) {
    if (width < 1 || height < 1) {
      throw new IllegalArgumentException("a sprite can't be " + width + "x" + height);
    }
    byte[] cells = new byte[Math.multiplyExact(width, height)];
    for (int i = 0; i < cells.length; i++) {
      Shade shade = pixels.at(i % width, i / width);
      cells[i] = shade == null ? CLEAR : (byte) shade.ordinal();
    }
    return new Sprite(width, height, cells);
  }

  /**
   * Reads a text grid, one character a pixel: {@code .} paper, {@code -} light, {@code +} dark,
   * {@code #} ink and {@code _} transparent. Blank lines and lines that start with {@code //} are
   * skipped.
   *
   * @throws BadArtException naming the line and column of the mistake
   */
  public static Sprite parse(String grid) {
    return TextGrid.parse(grid);
  }

  /**
   * Reads a picture file: a PNG, which is reduced to four shades, or a text grid.
   *
   * @throws BadArtException if it is neither, is damaged or is too large
   */
  public static Sprite read(byte[] file) {
    if (file.length > MAX_BYTES) {
      throw new BadArtException("the file is over the limit of " + (MAX_BYTES >> 20) + " MB");
    }
    return Png.isPng(file) ? Png.read(file) : TextGrid.read(file);
  }

  /** The width in logical pixels. */
  public int width() {
    return width;
  }

  /** The height in logical pixels. */
  public int height() {
    return height;
  }

  /** The shade at a pixel, or null where it is transparent or outside the sprite. */
  public @Nullable Shade at(int x, int y) {
    if (x < 0 || y < 0 || x >= width || y >= height) {
      return null;
    }
    byte cell = cells[y * width + x];
    return cell == CLEAR ? null : SHADES[cell];
  }

  /** This sprite if it fits in the box, or else a copy shrunk to fit, keeping its proportions. */
  public Sprite shrunkToFit(int maxWidth, int maxHeight) {
    double step = Math.max((double) width / maxWidth, (double) height / maxHeight);
    if (step <= 1) {
      return this;
    }
    return of(
        Math.max(1, (int) Math.round(width / step)),
        Math.max(1, (int) Math.round(height / step)),
        (x, y) ->
            at(
                Math.min(width - 1, (int) ((x + 0.5) * step)),
                Math.min(height - 1, (int) ((y + 0.5) * step))));
  }

  /** A copy that is a pixel larger on every side, with a line round its shape. */
  public Sprite outlined(Shade line) {
    return of(
        width + 2,
        height + 2,
        (x, y) -> {
          Shade own = at(x - 1, y - 1);
          boolean beside =
              at(x - 2, y - 1) != null
                  || at(x, y - 1) != null
                  || at(x - 1, y - 2) != null
                  || at(x - 1, y) != null;
          return own == null && beside ? line : own;
        });
  }

  /** A copy in the two middle shades. */
  public Sprite faded() {
    return of(
        width,
        height,
        (x, y) -> {
          Shade shade = at(x, y);
          return shade == Shade.INK ? Shade.DARK : shade == Shade.PAPER ? Shade.LIGHT : shade;
        });
  }

  /** Draws with the top left corner at a screen position. */
  public void draw(Graphics g, Palette palette, int x, int y, int scale) {
    g.drawImage(image(palette, scale), x, y, null);
  }

  /** Fills a rectangle, given in screen pixels, with copies that start at its top left corner. */
  public void tile(Graphics g, Palette palette, int x, int y, int across, int down, int scale) {
    // Copying a few large patches is much faster than copying many small tiles.
    int columns = Math.max(1, 512 / (width * scale));
    int rows = Math.max(1, 128 / (height * scale));
    BufferedImage patch = image(new Look(this, palette, scale, columns, rows));
    Graphics clipped = g.create(x, y, across, down);
    for (int top = 0; top < down; top += patch.getHeight()) {
      for (int left = 0; left < across; left += patch.getWidth()) {
        clipped.drawImage(patch, left, top, null);
      }
    }
    clipped.dispose();
  }

  /** The sprite in colour. The image is shared: don't draw on it. */
  public BufferedImage image(Palette palette, int scale) {
    return image(new Look(this, palette, scale, 1, 1));
  }

  private BufferedImage image(Look look) {
    return IMAGES.get(look, () -> paint(look));
  }

  private BufferedImage paint(Look look) {
    int scale = look.scale();
    if (scale < 1) {
      throw new IllegalArgumentException("the scale must be 1 or more, not " + scale);
    }
    BufferedImage image = blank(width * scale * look.across(), height * scale * look.down());
    int[] row = new int[image.getWidth()];
    for (int y = 0; y < height * look.down(); y++) {
      for (int x = 0; x < width * look.across(); x++) {
        Shade shade = at(x % width, y % height);
        int argb = shade == null ? 0 : look.palette().color(shade).getRGB();
        Arrays.fill(row, x * scale, (x + 1) * scale, argb);
      }
      for (int copy = 0; copy < scale; copy++) {
        image.getRaster().setDataElements(0, y * scale + copy, row.length, 1, row);
      }
    }
    return image;
  }

  /** An image without alpha is copied, not blended, so it is used wherever it will do. */
  private BufferedImage blank(int across, int down) {
    for (byte cell : cells) {
      if (cell == CLEAR) {
        return new BufferedImage(across, down, BufferedImage.TYPE_INT_ARGB);
      }
    }
    return new BufferedImage(across, down, BufferedImage.TYPE_INT_RGB);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Sprite that && width == that.width && Arrays.equals(cells, that.cells);
  }

  @Override
  public int hashCode() {
    return hash;
  }

  /** The text grid that {@link #parse} reads back. */
  @Override
  public String toString() {
    return TextGrid.format(this);
  }
}
