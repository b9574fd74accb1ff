package quint.art.internal.pixel;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The figures of the court cards. */
public enum Court {
  JACK,
  QUEEN,
  KING;

  /** The figure for a rank's id, such as {@code queen}. */
  public static Optional<Court> of(String id) {
    return Stream.of(values()).filter(court -> court.id().equals(id)).findAny();
  }

  /** The figure with a head at each end, 17x48. A red suit's wears the lighter robe. */
  public Sprite figure(boolean red) {
    Sprite half = Sprite.parse(TextGrid.resource(id() + ".txt"));
    int height = 2 * half.height();
    return Sprite.of(
        half.width(),
        height,
        (x, y) -> {
          Shade shade =
              y < half.height() ? half.at(x, y) : half.at(half.width() - 1 - x, height - 1 - y);
          boolean robe = Math.min(y, height - 1 - y) > 16;
          return red && robe && (shade == Shade.LIGHT || shade == Shade.DARK)
              ? shade.opposite()
              : shade;
        });
  }

  private String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
