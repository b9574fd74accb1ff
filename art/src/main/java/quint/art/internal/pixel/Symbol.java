package quint.art.internal.pixel;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/** A shape of 7x7 pixels in one shade, which stands for a number or a state. */
public final class Symbol {
  public static final int SIZE = 7;

  /** Each is named by the words that call for it, parted by commas. The first is its own name. */
  private static final Map<String, Glyph> SHEET = Glyph.sheet("symbols.txt");

  private static final String FIRST_PLAIN = "star";

  private final Map<Shade, Sprite> sprites = new EnumMap<>(Shade.class);

  private Symbol(BiPredicate<Integer, Integer> shape) {
    for (Shade shade : Shade.values()) {
      sprites.put(shade, Sprite.of(SIZE, SIZE, (x, y) -> shape.test(x, y) ? shade : null));
    }
  }

  /** The names of the built-in ones. */
  public static List<String> names() {
    return SHEET.keySet().stream().map(words -> words.split(",", -1)[0]).toList();
  }

  /** The names of those that suggest nothing. */
  public static List<String> plainNames() {
    return names().stream().dropWhile(name -> !name.equals(FIRST_PLAIN)).toList();
  }

  /** The names of those that the words of a text call for. */
  public static List<String> suggestedBy(String text) {
    return Stream.of(text.toLowerCase(Locale.ROOT).split("[^\\p{L}]+", -1))
        .flatMap(
            word ->
                SHEET.keySet().stream()
                    .map(words -> List.of(words.split(",", -1)))
                    .filter(words -> words.contains(word)))
        .map(words -> words.get(0))
        .toList();
  }

  /** A built-in symbol, or else the character that is its name. */
  public static Symbol named(String name) {
    int index = names().indexOf(name);
    if (index >= 0) {
      return new Symbol(List.copyOf(SHEET.values()).get(index)::has);
    }
    Glyph letter =
        Objects.requireNonNullElseGet(
            PixelFont.BOLD.glyph(name), () -> Objects.requireNonNull(PixelFont.BOLD.glyph("?")));
    return new Symbol((x, y) -> letter.has(x - (SIZE - letter.width()) / 2, y));
  }

  /** The shape of a picture's two darker shades. */
  public static Symbol of(Sprite picture) {
    Sprite small = picture.shrunkToFit(SIZE, SIZE);
    return new Symbol(
        (x, y) -> {
          Shade shade = small.at(x - (SIZE - small.width()) / 2, y - (SIZE - small.height()) / 2);
          return shade == Shade.INK || shade == Shade.DARK;
        });
  }

  /** The shape on a transparent ground. */
  public Sprite sprite(Shade shade) {
    return Objects.requireNonNull(sprites.get(shade));
  }
}
