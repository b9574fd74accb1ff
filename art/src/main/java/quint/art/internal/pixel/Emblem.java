package quint.art.internal.pixel;

import static quint.art.internal.pixel.Shade.DARK;
import static quint.art.internal.pixel.Shade.INK;
import static quint.art.internal.pixel.Shade.LIGHT;
import static quint.art.internal.pixel.Shade.PAPER;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** A coat of arms for a card that has no portrait: a shield, a divided field and a charge. */
public final class Emblem {
  /** The width and height of an emblem, the same as a portrait's. */
  public static final int SIZE = 32;

  private static final List<Glyph> SHIELDS = List.copyOf(Glyph.sheet("shields.txt").values());

  /** Each is named by the words that call for it, parted by commas. */
  private static final Map<String, Glyph> CHARGES = Glyph.sheet("charges.txt");

  private static final List<BiPredicate<Integer, Integer>> DIVISIONS =
      List.of(
          (x, y) -> x < 16,
          (x, y) -> y < 15,
          (x, y) -> (x < 16) == (y < 15),
          (x, y) -> x > y,
          (x, y) -> (x > y) == (31 - x > y),
          (x, y) -> y > 12 + fromMiddle(x),
          (x, y) -> (x + 2) / 4 % 2 == 0,
          (x, y) -> (y + 2) / 4 % 2 == 0,
          (x, y) -> (x + y) / 5 % 2 == 0,
          (x, y) -> (x / 4 + (y + 2) / 4) % 2 == 0,
          (x, y) -> (y + fromMiddle(x)) / 4 % 2 == 0,
          (x, y) -> fromMiddle(x) < 3 || Math.abs(y - 14.5) < 3);

  private final Glyph shield;
  private final Glyph charge;
  private final BiPredicate<Integer, Integer> division;
  private final boolean darkField;
  private final boolean swapped;

  private Emblem(String id) {
    // Random's sequence is fixed by its specification, but its first draws follow the seed closely.
    Random random = new Random((id.hashCode() * 0x9E3779B97F4A7C15L) >>> 16);
    shield = SHIELDS.get(random.nextInt(SHIELDS.size()));
    division = DIVISIONS.get(random.nextInt(DIVISIONS.size()));
    darkField = random.nextBoolean();
    swapped = random.nextBoolean();
    List<String> words = List.of(id.toLowerCase(Locale.ROOT).split("[^\\p{L}]+"));
    charge =
        CHARGES.entrySet().stream()
            .filter(entry -> List.of(entry.getKey().split(",")).stream().anyMatch(words::contains))
            .map(Map.Entry::getValue)
            .findFirst()
            .orElse(List.copyOf(CHARGES.values()).get(random.nextInt(CHARGES.size())));
  }

  /** The emblem for a card's id, on a transparent ground. It is the same on every machine. */
  public static Sprite of(String id) {
    return Sprite.of(SIZE, SIZE, new Emblem(id)::shade);
  }

  private @Nullable Shade shade(int x, int y) {
    if (!inShield(x, y)) {
      return null;
    }
    if (nearEdge(x, y, 1)) {
      return INK;
    }
    if (nearEdge(x, y, 2)) {
      return darkField ? (x + y < 34 ? PAPER : LIGHT) : DARK;
    }
    if (inCharge(x, y)) {
      return darkField ? PAPER : INK;
    }
    for (int i = 0; i < 9; i++) {
      if (inCharge(x + i % 3 - 1, y + i / 3 - 1)) {
        return darkField ? INK : PAPER;
      }
    }
    boolean first = division.test(x, y) != swapped;
    return darkField ? (first ? DARK : INK) : (first ? LIGHT : PAPER);
  }

  private boolean nearEdge(int x, int y, int by) {
    return !(inShield(x - by, y)
        && inShield(x + by, y)
        && inShield(x, y - by)
        && inShield(x, y + by));
  }

  /** The sheet holds each shield's left half. */
  private boolean inShield(int x, int y) {
    return shield.has(shield.width() - 1 - fromMiddle(x), y - 1);
  }

  private boolean inCharge(int x, int y) {
    return charge.has(x - (SIZE - charge.width()) / 2, y - 8);
  }

  private static int fromMiddle(int x) {
    return x < SIZE / 2 ? SIZE / 2 - 1 - x : x - SIZE / 2;
  }
}
