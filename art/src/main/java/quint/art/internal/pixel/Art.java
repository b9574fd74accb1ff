package quint.art.internal.pixel;

import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The pictures that belong to the program and not to a pack. */
public enum Art {
  /** The word QUINT on five cards, 148x48, with a transparent ground. */
  LOGO,
  /** The window's icon, 32x32. */
  WINDOW_ICON,
  /** The face of each computer level, 48x48. */
  LEVEL_RANDOM,
  LEVEL_EASY,
  LEVEL_CLASSIC,
  LEVEL_HARD,
  LEVEL_EXPERT,
  /** A card back for a pack that has none, 32x48. */
  CARD_BACK,
  /** A tile for a pack that has no table, 32x32. */
  TABLE,
  /** Over a game that is won. This and the next two are 36 wide, for a dark ground. */
  CUP,
  /** Over a game that is lost. */
  CANDLE,
  /** Over a draw. */
  SCALES;

  private static final Map<Art, Sprite> SPRITES = new ConcurrentHashMap<>();

  /** The face of the computer level with this id. */
  public static Sprite level(String id) {
    return valueOf("LEVEL_" + id.toUpperCase(Locale.ROOT)).sprite();
  }

  /** The picture, read when it is first needed. */
  public Sprite sprite() {
    return SPRITES.computeIfAbsent(
        this,
        art ->
            Sprite.parse(
                TextGrid.resource(art.name().toLowerCase(Locale.ROOT).replace('_', '-') + ".txt")));
  }
}
