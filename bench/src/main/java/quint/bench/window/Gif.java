package quint.bench.window;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import quint.art.internal.pixel.Palette;
import quint.art.internal.pixel.Shade;

/** A looping animation in one palette. Each frame holds only the pixels that changed. */
final class Gif {
  private static final String FORMAT = "javax_imageio_gif_image_1.0";
  private static final int CLEAR = 4;

  private final List<BufferedImage> frames = new ArrayList<>();
  private final List<Integer> hundredths = new ArrayList<>();
  private final IndexColorModel colours;
  private int[] last = {};

  Gif(Palette palette) {
    int[] rgb =
        Arrays.copyOf(
            Stream.of(Shade.values()).mapToInt(shade -> palette.color(shade).getRGB()).toArray(),
            2 * CLEAR);
    colours = new IndexColorModel(3, rgb.length, rgb, 0, false, CLEAR, DataBuffer.TYPE_BYTE);
  }

  void add(BufferedImage picture, int shownFor) {
    int width = picture.getWidth();
    int[] now = picture.getRGB(0, 0, width, picture.getHeight(), null, 0, width);
    if (Arrays.equals(now, last)) {
      hundredths.add(hundredths.remove(hundredths.size() - 1) + shownFor);
      return;
    }
    int[] indexes = new int[now.length];
    for (int at = 0; at < now.length; at++) {
      while (indexes[at] < CLEAR
          && (colours.getRGB(indexes[at]) != now[at] || (last.length > 0 && last[at] == now[at]))) {
        indexes[at]++;
      }
    }
    BufferedImage frame =
        new BufferedImage(width, picture.getHeight(), BufferedImage.TYPE_BYTE_INDEXED, colours);
    frame.getRaster().setPixels(0, 0, width, picture.getHeight(), indexes);
    frames.add(frame);
    hundredths.add(shownFor);
    last = now;
  }

  void write(Path file) throws IOException {
    Files.deleteIfExists(file);
    ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
    try (ImageOutputStream out = ImageIO.createImageOutputStream(file.toFile())) {
      writer.setOutput(out);
      writer.prepareWriteSequence(null);
      for (int at = 0; at < frames.size(); at++) {
        IIOMetadata metadata =
            writer.getDefaultImageMetadata(new ImageTypeSpecifier(frames.get(at)), null);
        metadata.mergeTree(FORMAT, settings(at));
        writer.writeToSequence(new IIOImage(frames.get(at), null, metadata), null);
      }
      writer.endWriteSequence();
    }
  }

  private IIOMetadataNode settings(int frame) {
    IIOMetadataNode root = new IIOMetadataNode(FORMAT);
    String size =
        "imageWidth=%s imageHeight=%s"
            .formatted(frames.get(frame).getWidth(), frames.get(frame).getHeight());
    child(
        root, "ImageDescriptor imageLeftPosition=0 imageTopPosition=0 interlaceFlag=FALSE " + size);
    IIOMetadataNode table =
        child(root, "LocalColorTable sortFlag=FALSE sizeOfLocalColorTable=" + colours.getMapSize());
    for (int at = 0; at < colours.getMapSize(); at++) {
      child(
          table,
          "ColorTableEntry index=%s red=%s green=%s blue=%s"
              .formatted(at, colours.getRed(at), colours.getGreen(at), colours.getBlue(at)));
    }
    child(
        root,
        "GraphicControlExtension disposalMethod=doNotDispose userInputFlag=FALSE"
            + " transparentColorFlag=TRUE transparentColorIndex=%s delayTime=%s"
                .formatted(CLEAR, hundredths.get(frame)));
    if (frame == 0) {
      // This extension makes the animation loop for ever.
      IIOMetadataNode extensions = child(root, "ApplicationExtensions");
      child(extensions, "ApplicationExtension applicationID=NETSCAPE authenticationCode=2.0")
          .setUserObject(new byte[] {1, 0, 0});
    }
    return root;
  }

  /** Adds an element, given as its name and then its {@code attribute=value} pairs. */
  private static IIOMetadataNode child(IIOMetadataNode parent, String element) {
    String[] words = element.split("[ =]", -1);
    IIOMetadataNode node = new IIOMetadataNode(words[0]);
    for (int at = 1; at < words.length; at += 2) {
      node.setAttribute(words[at], words[at + 1]);
    }
    parent.appendChild(node);
    return node;
  }
}
