package quint.art.internal.pixel;

import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** Signs of 8x8 pixels in one shade. */
public enum Icon {
  DECK,
  DISCARD,
  PERSON,
  COMPUTER,
  NETWORK,
  CROWN,
  STAR,
  SOUND,
  MUTED,
  GEAR,
  BOOK,
  UNDO,
  REDO,
  LOCK,
  HOURGLASS,
  FLAG;

  /** The width and height of every icon. */
  public static final int SIZE = 8;

  private record Look(Icon icon, Shade shade) {}

  private static final Map<String, Glyph> SHAPES = Glyph.sheet("icons.txt");
  private static final Map<Look, Sprite> SPRITES = new ConcurrentHashMap<>();

  /** The icon on a transparent ground. */
  public Sprite sprite(Shade shade) {
    Glyph shape = Objects.requireNonNull(SHAPES.get(name().toLowerCase(Locale.ROOT)));
    return SPRITES.computeIfAbsent(
        new Look(this, shade),
        look -> Sprite.of(SIZE, SIZE, (x, y) -> shape.has(x, y) ? shade : null));
  }
}
