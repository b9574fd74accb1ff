package quint.art.internal.pixel;

import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The four suits, and after them the signs that stand for the values of any other attribute. */
public enum Sign {
  CLUBS,
  DIAMONDS,
  SPADES,
  HEARTS,
  DISC,
  TRIANGLE,
  SQUARE,
  STAR,
  CROSS,
  MOON,
  BOLT,
  RING,
  SALTIRE,
  TOWER;

  /** The width and height of a small sign. */
  public static final int SIZE = 7;

  private static final Map<String, Glyph> SHAPES = Glyph.sheet("suits.txt");

  /** The suit with this id, such as {@code hearts}. */
  public static Optional<Sign> suit(String id) {
    return Stream.of(values()).filter(sign -> sign.isSuit() && sign.id().equals(id)).findAny();
  }

  /** The sign for the value at this index of an attribute that is not the four suits. */
  public static Sign numbered(int index) {
    return values()[DISC.ordinal() + index % (values().length - DISC.ordinal())];
  }

  public boolean isSuit() {
    return compareTo(DISC) < 0;
  }

  public boolean isRed() {
    return this == DIAMONDS || this == HEARTS;
  }

  /** The sign on a transparent ground. A red suit is hollow, so that it needs no colour. */
  public Sprite small() {
    return shaded(id());
  }

  /** As on an ace. */
  public Sprite large() {
    if (isSuit()) {
      return shaded("large-" + id());
    }
    Sprite small = small();
    return Sprite.of(3 * SIZE, 3 * SIZE, (x, y) -> small.at(x / 3, y / 3));
  }

  private Sprite shaded(String name) {
    Glyph shape = Objects.requireNonNull(SHAPES.get(name));
    return Sprite.of(shape.width(), shape.bottom(), (x, y) -> shadeAt(shape, x, y));
  }

  private @Nullable Shade shadeAt(Glyph shape, int x, int y) {
    if (!shape.has(x, y)) {
      return null;
    } else if (!isRed()) {
      return Shade.INK;
    }
    boolean inside =
        shape.has(x - 1, y) && shape.has(x + 1, y) && shape.has(x, y - 1) && shape.has(x, y + 1);
    return inside ? Shade.LIGHT : Shade.DARK;
  }

  private String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
