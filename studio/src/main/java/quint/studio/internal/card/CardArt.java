package quint.studio.internal.card;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import quint.art.internal.pixel.BadArtException;
import quint.art.internal.pixel.Png;
import quint.art.internal.pixel.Sprite;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.internal.files.PackFolder;
import quint.effects.internal.files.PackReader;
import quint.effects.internal.zip.ByteBudget;
import quint.engine.CardKind;
import quint.studio.internal.pdf.Pdf;

/**
 * A pack with the pictures that it has for paper. Those in its {@link PrintFolder} come before
 * those in {@code art}.
 */
public final class CardArt {

  private static final int MAX_BYTES = 32 << 20;
  private static final int MAX_SIDE = 4096;

  /**
   * A picture of up to this many pixels a side is enlarged as blocks, which some printers would
   * blur.
   */
  private static final int PIXEL_ART = 128;

  /** The height of a card at 300 dots to the inch. */
  private static final int FINEST = 1050;

  /** A picture with no more colours than this is small as it is, and compression would smear it. */
  private static final int FLAT_COLOURS = 1024;

  /** A picture's file. */
  private record Source(String label, boolean isGrid, Supplier<byte[]> bytes) {}

  /** A picture in a document, and whether it is fine and opaque, as a painting is. */
  record Picture(PDImageXObject image, boolean isPainting) {}

  private final Pack pack;
  private final Map<String, Source> sources = new HashMap<>();
  private final Set<String> warnings = new LinkedHashSet<>();

  /**
   * Finds the pictures of the pack that was loaded by this name or path, and of those that it
   * extends.
   */
  public CardArt(Pack pack, String nameOrPath) {
    this.pack = pack;
    PackReader reader = new PackReader();
    PackFolder.using(nameOrPath, reader::read);
    List<PackFiles.Layer> layers = pack.files().layers();
    for (int at = 0; at < layers.size(); at++) {
      addArt(layers.get(at), ".txt");
      addArt(layers.get(at), ".png");
      int below = layers.size() - 1 - at;
      if (below < reader.reached().size()) {
        addPrints(reader.reached().get(below).folder());
      }
    }
  }

  public Pack pack() {
    return pack;
  }

  private void addArt(PackFiles.Layer layer, String ending) {
    layer
        .files()
        .forEach(
            (path, text) -> {
              if (path.startsWith("art/") && path.endsWith(ending)) {
                boolean isGrid = ending.equals(".txt");
                sources.put(
                    path.substring("art/".length(), path.length() - ending.length()),
                    new Source(
                        pack.label(path),
                        isGrid,
                        () ->
                            isGrid
                                ? text.getBytes(StandardCharsets.UTF_8)
                                : Base64.getMimeDecoder().decode(text)));
              }
            });
  }

  private void addPrints(PackFolder folder) {
    PrintFolder.pictures(pack, folder, unused -> warnings.add(unused.headline()))
        .forEach(
            (id, file) ->
                sources.put(
                    id,
                    new Source(
                        file.label(),
                        false,
                        () ->
                            file.bytes()
                                .apply(
                                    new ByteBudget(
                                        MAX_BYTES, "a picture may have at most 32 MB")))));
  }

  boolean has(String name) {
    return sources.containsKey(name);
  }

  /**
   * Whether a card looks the same as one of another version of the pack, but for its frame's
   * colour.
   */
  public boolean looksTheSame(CardKind kind, CardArt other, CardKind otherKind) {
    return CardFace.of(pack, kind).equals(CardFace.of(other.pack, otherKind))
        && Arrays.equals(bytes(kind.id()), other.bytes(otherKind.id()));
  }

  private byte[] bytes(String name) {
    Source source = sources.get(name);
    return source == null ? new byte[0] : source.bytes().get();
  }

  /** A PNG in its own colours, or else a grid, or else the spare, in the tint's. */
  Picture embed(Pdf pdf, String name, Tint tint, Sprite spare) throws IOException {
    BufferedImage image = read(name, tint).orElseGet(() -> tint.paint(spare));
    int side = Math.max(image.getWidth(), image.getHeight());
    if (side <= PIXEL_ART) {
      return new Picture(
          pdf.embed(
              scaled(
                  image,
                  side * (2 * PIXEL_ART / side),
                  RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR)),
          false);
    }
    // One step to less than half the size would leave pixels out.
    do {
      side = Math.min(side, Math.max(FINEST, side / 2));
      image = scaled(image, side, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    } while (side > FINEST);
    int[] pixels =
        image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    boolean isOpaque = Arrays.stream(pixels).allMatch(argb -> argb >>> 24 == 255);
    boolean isFlat =
        Arrays.stream(pixels).distinct().limit(FLAT_COLOURS + 1).count() <= FLAT_COLOURS;
    return new Picture(isFlat ? pdf.embed(image) : pdf.embedCompressed(image), isOpaque);
  }

  private Optional<BufferedImage> read(String name, Tint tint) {
    Source source = sources.get(name);
    try {
      return Optional.ofNullable(source)
          .map(
              found ->
                  found.isGrid()
                      ? tint.paint(Sprite.read(found.bytes().get()))
                      : Png.inColour(found.bytes().get(), MAX_SIDE));
    } catch (BadArtException unreadable) {
      warnings.add(
          Objects.requireNonNull(source).label()
              + " is not used: "
              + unreadable.getMessage()
              + ".");
      return Optional.empty();
    }
  }

  private static BufferedImage scaled(BufferedImage image, int side, Object interpolation) {
    int longest = Math.max(image.getWidth(), image.getHeight());
    BufferedImage copy =
        new BufferedImage(
            Math.max(1, image.getWidth() * side / longest),
            Math.max(1, image.getHeight() * side / longest),
            image.getColorModel().hasAlpha()
                ? BufferedImage.TYPE_INT_ARGB
                : BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = copy.createGraphics();
    pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, interpolation);
    pen.drawImage(image, 0, 0, copy.getWidth(), copy.getHeight(), null);
    pen.dispose();
    return copy;
  }

  /** Names each picture that has been found so far and can't be used. */
  List<String> warnings() {
    return List.copyOf(warnings);
  }
}
