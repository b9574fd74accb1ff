package quint.studio.internal.export;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import quint.saves.internal.FileKind;

/** Writes PNGs that say how large they print, and that Quint made them. */
public final class PngFile {
  /** Any other PNG may be somebody's only copy of a painting. */
  public static final FileKind KIND =
      FileKind.matching(
          "a picture that Quint exported", "(?s)\\A.PNG.{0,100}Software\\x00Quint", "png");

  private static final String FORMAT = "javax_imageio_png_1.0";
  private static final double INCHES_TO_THE_METRE = 39.37;

  private PngFile() {}

  /** The file of a picture that has so many dots to the inch. */
  public static byte[] of(BufferedImage image, int dots) throws IOException {
    String toTheMetre = String.valueOf(Math.round(dots * INCHES_TO_THE_METRE));
    IIOMetadataNode chunks = new IIOMetadataNode(FORMAT);
    chunks.appendChild(
        node(
            "pHYs",
            Map.of(
                "pixelsPerUnitXAxis",
                toTheMetre,
                "pixelsPerUnitYAxis",
                toTheMetre,
                "unitSpecifier",
                "meter")));
    chunks
        .appendChild(node("tEXt", Map.of()))
        .appendChild(node("tEXtEntry", Map.of("keyword", "Software", "value", "Quint")));
    ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
    IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
    metadata.mergeTree(FORMAT, chunks);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(out);
      writer.write(new IIOImage(image, null, metadata));
    } finally {
      writer.dispose();
    }
    return bytes.toByteArray();
  }

  private static IIOMetadataNode node(String name, Map<String, String> attributes) {
    IIOMetadataNode node = new IIOMetadataNode(name);
    attributes.forEach(node::setAttribute);
    return node;
  }
}
