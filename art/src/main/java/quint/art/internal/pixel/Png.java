package quint.art.internal.pixel;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.w3c.dom.Element;

/** Reads a PNG in its own colours, or reduces it to four shades by brightness. */
public final class Png {
  private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G'};
  private static final Shade[] SHADES = Shade.values();
  private static final int CLEAR = -1;

  private Png() {}

  static boolean isPng(byte[] file) {
    return Arrays.equals(Arrays.copyOf(file, SIGNATURE.length), SIGNATURE);
  }

  static Sprite read(byte[] file) {
    BufferedImage image = inColour(file, Sprite.MAX_SIDE);
    int width = image.getWidth();
    int[] brightness = new int[width * image.getHeight()];
    Arrays.setAll(brightness, i -> brightness(image.getRGB(i % width, i / width)));
    int[] levels = Arrays.stream(brightness).filter(b -> b != CLEAR).distinct().sorted().toArray();
    return Sprite.of(
        width,
        image.getHeight(),
        (x, y) -> {
          int level = brightness[y * width + x];
          return level == CLEAR ? null : SHADES[SHADES.length - 1 - rank(level, levels)];
        });
  }

  /** From 0 for the darkest. Art drawn in four tones keeps all four, however close they are. */
  private static int rank(int level, int[] levels) {
    if (levels.length == SHADES.length) {
      return Arrays.binarySearch(levels, level);
    }
    int darkest = levels.length == 1 ? 0 : levels[0];
    int lightest = levels.length == 1 ? 255 : levels[levels.length - 1];
    return (level - darkest) * SHADES.length / (lightest - darkest + 1);
  }

  private static int brightness(int argb) {
    if (argb >>> 24 < 128) {
      return CLEAR;
    }
    return (299 * ((argb >> 16) & 255) + 587 * ((argb >> 8) & 255) + 114 * (argb & 255)) / 1000;
  }

  /** {@code getRGB} takes greys to be linear and lightens them, but a PNG's are as they appear. */
  private static BufferedImage withTrueGreys(BufferedImage image) {
    ColorModel model = image.getColorModel();
    if (model.getColorSpace().getType() != ColorSpace.TYPE_GRAY) {
      return image;
    }
    BufferedImage copy =
        new BufferedImage(
            image.getWidth(),
            image.getHeight(),
            model.hasAlpha() ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
    int white = (1 << model.getComponentSize(0)) - 1;
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        int grey = image.getRaster().getSample(x, y, 0) * 255 / white;
        copy.setRGB(x, y, (image.getRGB(x, y) & 0xFF000000) | (grey * 0x010101));
      }
    }
    return copy;
  }

  /** Java widens greys of 1, 2 or 4 bits to 8, but not the one that it compares them with. */
  private static void clearTransparentGrey(BufferedImage image, IIOMetadata metadata) {
    Element chunks = (Element) metadata.getAsTree(metadata.getNativeMetadataFormatName());
    Element header = (Element) chunks.getElementsByTagName("IHDR").item(0);
    int bits = Integer.parseInt(header.getAttribute("bitDepth"));
    if (bits < 8 && chunks.getElementsByTagName("tRNS_Grayscale").item(0) instanceof Element key) {
      int clear = Integer.parseInt(key.getAttribute("gray")) * 255 / ((1 << bits) - 1);
      for (int y = 0; y < image.getHeight(); y++) {
        for (int x = 0; x < image.getWidth(); x++) {
          if (image.getRaster().getSample(x, y, 0) == clear) {
            image.setRGB(x, y, 0);
          }
        }
      }
    }
  }

  /**
   * The picture as it was painted.
   *
   * @throws BadArtException if it is damaged, or has more than {@code maxSide} pixels across or
   *     down
   */
  public static BufferedImage inColour(byte[] file, int maxSide) {
    ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
    try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
      reader.setInput(in, true, true);
      // The header is checked first, because a small file can unpack to gigabytes.
      int width = reader.getWidth(0);
      int height = reader.getHeight(0);
      if (Math.max(width, height) > maxSide) {
        throw new BadArtException(
            "the picture is "
                + (width + "x" + height)
                + (", over the limit of " + maxSide + " pixels a side"));
      }
      BufferedImage image = reader.read(0);
      clearTransparentGrey(image, reader.getImageMetadata(0));
      return withTrueGreys(image);
    } catch (BadArtException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      throw new BadArtException("the PNG is damaged; save it again from a paint program", e);
    } finally {
      reader.dispose();
    }
  }
}
