package quint.art.internal.pixel;

import java.awt.image.BufferedImage;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Scaled images, kept so that a frame is only copies. The least recently used are dropped. */
public final class ImageCache {
  /** What an entry costs beyond its pixels, so that tiny images can't pile up without limit. */
  private static final int OVERHEAD = 256;

  private final Map<Object, BufferedImage> images = new LinkedHashMap<>(256, 0.75f, true);
  private final long maxPixels;
  private long pixels;

  public ImageCache(long maxPixels) {
    this.maxPixels = maxPixels;
  }

  public synchronized BufferedImage get(Object key, Supplier<BufferedImage> painter) {
    BufferedImage image = images.get(key);
    if (image == null) {
      image = painter.get();
      pixels += cost(image);
      Iterator<BufferedImage> oldest = images.values().iterator();
      while (pixels > maxPixels && oldest.hasNext()) {
        pixels -= cost(oldest.next());
        oldest.remove();
      }
      images.put(key, image);
    }
    return image;
  }

  private static long cost(BufferedImage image) {
    return (long) image.getWidth() * image.getHeight() + OVERHEAD;
  }
}
