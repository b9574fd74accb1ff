package quint.client.internal.shell;

import java.util.List;
import java.util.function.Function;
import quint.ai.Level;
import quint.client.internal.pixel.Palette;
import quint.client.internal.sound.Sound;
import quint.effects.Packs;
import quint.effects.internal.yaml.Node;

/**
 * One key of the settings file.
 *
 * @param usual its value until it is set
 * @param reader throws {@link BadInput} for a value that it can't have
 */
public record Setting<T>(String key, T usual, Function<Node, T> reader) {
  public static final Setting<Palette> PALETTE = choice("palette", Palette.GREEN, Palette.class);
  public static final Setting<Speed> SPEED = choice("speed", Speed.NORMAL, Speed.class);
  public static final Setting<Boolean> ISOMETRIC = flag("isometric", false);
  public static final Setting<Boolean> FULL_SCREEN = flag("full-screen", false);
  public static final Setting<Boolean> HIGHLIGHT = flag("highlight-targets", true);
  public static final Setting<Boolean> AID = flag("nearest-goal", true);
  public static final Setting<Integer> MUSIC =
      number("music", Sound.DEFAULT_MUSIC_VOLUME, Sound.MAX_VOLUME);
  public static final Setting<Integer> EFFECTS =
      number("effects", Sound.DEFAULT_EFFECTS_VOLUME, Sound.MAX_VOLUME);
  public static final Setting<Boolean> MUTED = flag("muted", false);
  public static final Setting<Boolean> WELCOMED = flag("tutorial-offered", false);
  public static final Setting<Level> LEVEL = choice("level", Level.EASY, Level.class);

  /** A bundled pack's name, or a path. */
  public static final Setting<String> PACK = text("pack", Packs.DEFAULT);

  /** The keys whose values are checked as the file is read. */
  static final List<Setting<?>> CHECKED =
      List.of(
          PALETTE,
          SPEED,
          ISOMETRIC,
          FULL_SCREEN,
          HIGHLIGHT,
          AID,
          MUSIC,
          EFFECTS,
          MUTED,
          WELCOMED,
          LEVEL,
          PACK);

  public static Setting<String> text(String key, String usual) {
    return new Setting<>(key, usual, Node::text);
  }

  public static Setting<Boolean> flag(String key, boolean usual) {
    return new Setting<>(key, usual, Node::truth);
  }

  public static Setting<Integer> number(String key, int usual, int max) {
    return new Setting<>(key, usual, node -> node.integer(0, max));
  }

  public static <E extends Enum<E>> Setting<E> choice(String key, E usual, Class<E> type) {
    return new Setting<>(key, usual, node -> node.oneOf(key, type));
  }
}
