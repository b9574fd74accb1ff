package quint.art.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import quint.art.internal.pixel.Art;
import quint.art.internal.pixel.Emblem;
import quint.art.internal.pixel.Shade;
import quint.art.internal.pixel.Sprite;
import quint.art.internal.pixel.Symbol;
import quint.effects.Pack;
import quint.effects.internal.LayoutSection;
import quint.engine.CardKind;

/** A pack's pictures, with a fallback for each that is missing or can't be read. */
public final class PackArt {
  public static final int PORTRAIT = 32;

  /** The size of a rival's or a level's picture. Its middle is the face. */
  public static final int FACE = 48;

  /** The size of a relic's picture. */
  public static final int TOKEN = 24;

  /** The width of each picture of a {@link #figure}. */
  public static final int FIGURE = 38;

  private static final int FIGURE_HEIGHT = 58;
  private static final int MOST_STAGES = 8;

  private static final Logger LOG = LoggerFactory.getLogger(PackArt.class);

  private final Pack pack;
  private final Map<String, Sprite> sprites = new HashMap<>();

  private final Map<String, Optional<Sprite>> pictures = new HashMap<>();

  private final Map<String, List<Sprite>> figures = new HashMap<>();

  public PackArt(Pack pack) {
    this.pack = pack;
  }

  public Sprite portrait(CardKind kind) {
    return sprites.computeIfAbsent(
        "card " + kind.id(),
        key ->
            (kind.isMarker() && kind.id().startsWith("rival-")
                    ? read(kind.id(), FACE, FACE).map(PackArt::face)
                    : read(kind.id(), PORTRAIT, PORTRAIT))
                .orElseGet(() -> Emblem.of(kind.id())));
  }

  private static Sprite face(Sprite whole) {
    return Sprite.of(
        PORTRAIT,
        PORTRAIT,
        (x, y) ->
            whole.at(x + (whole.width() - PORTRAIT) / 2, y + (whole.height() - PORTRAIT) / 2));
  }

  /** Whether the pack has drawn this card itself. */
  public boolean hasPortrait(CardKind kind) {
    return picture(kind.id(), PORTRAIT, PORTRAIT).isPresent();
  }

  /** Any picture of the pack by its name, shrunk to fit. */
  public Optional<Sprite> picture(String name, int width, int height) {
    return pictures.computeIfAbsent(
        name + " " + width + " " + height, key -> read(name, width, height));
  }

  public Sprite back() {
    return sprites.computeIfAbsent(
        "back", name -> read(name, 40, 54).orElseGet(Art.CARD_BACK::sprite));
  }

  /** The tile that the table is covered with. */
  public Sprite table() {
    return sprites.computeIfAbsent(
        "table", name -> read(name, 128, 128).orElseGet(Art.TABLE::sprite));
  }

  /**
   * The pictures that stand for a {@link Gauge} on the table, from full to empty, each with a rim
   * that sets it off from a dark ground. There may be none.
   */
  public List<Sprite> figure(CardKind kind) {
    return !Gauge.is(kind)
        ? List.of()
        : figures.computeIfAbsent(
            kind.id(),
            id ->
                read(LayoutSection.FIGURE + id, MOST_STAGES * FIGURE, FIGURE_HEIGHT).stream()
                    .flatMap(
                        strip ->
                            IntStream.range(0, Math.max(1, strip.width() / FIGURE))
                                .mapToObj(
                                    stage ->
                                        Sprite.of(
                                                FIGURE,
                                                strip.height(),
                                                (x, y) -> strip.at(stage * FIGURE + x, y))
                                            .outlined(Shade.LIGHT)))
                    .toList());
  }

  /** One of the pack's own symbols. Keep the result. */
  public Optional<Sprite> symbol(String name) {
    return read(LayoutSection.OWN_SYMBOL + name, Symbol.SIZE, Symbol.SIZE);
  }

  /** The picture for the title screen. Keep the result. */
  public Optional<Sprite> title() {
    return read("title", 400, 90);
  }

  private Optional<Sprite> read(String name, int width, int height) {
    try {
      return pack.text("art/" + name + ".txt")
          .filter(grid -> !isPaintedOver(name))
          .map(Sprite::parse)
          .or(() -> pack.image("art/" + name + ".png").map(Sprite::read))
          .map(sprite -> sprite.shrunkToFit(width, height));
    } catch (IllegalArgumentException damaged) {
      LOG.warn("{}: art/{}: {}", pack.name(), name, damaged.getMessage());
      return Optional.empty();
    }
  }

  /** Whether the last pack that has a picture of this name has it only as a PNG. */
  private boolean isPaintedOver(String name) {
    return pack.files().layers().stream()
        .flatMap(
            layer ->
                Stream.of(".png", ".txt")
                    .filter(end -> layer.files().containsKey("art/" + name + end)))
        .reduce((earlier, later) -> later)
        .equals(Optional.of(".png"));
  }
}
