package quint.client.internal.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import quint.ai.Level;
import quint.client.internal.pixel.Palette;
import quint.client.internal.sound.Sound;
import quint.effects.Packs;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.engine.Player;

/**
 * One key of the settings file. All of them are here, and none may be renamed or change its
 * meaning.
 *
 * @param usual its value until it is set
 * @param reader throws {@link BadInput} for a value that it can't have
 */
public record Setting<T>(String key, T usual, Function<Node, T> reader) {
  public static final Setting<Palette> PALETTE = choice("palette", Palette.GREEN, Palette.class);
  public static final Setting<Speed> SPEED = choice("speed", Speed.NORMAL, Speed.class);
  public static final Setting<Boolean> ISOMETRIC = flag("isometric", false);
  static final Setting<Boolean> FULL_SCREEN = flag("full-screen", false);
  public static final Setting<Boolean> HIGHLIGHT = flag("highlight-targets", true);
  public static final Setting<Boolean> AID = flag("nearest-goal", true);
  static final Setting<Integer> MUSIC =
      number("music-volume", Sound.DEFAULT_MUSIC_VOLUME, Sound.MAX_VOLUME);
  static final Setting<Integer> EFFECTS =
      number("effects-volume", Sound.DEFAULT_EFFECTS_VOLUME, Sound.MAX_VOLUME);
  public static final Setting<Boolean> MUTED = flag("muted", false);
  public static final Setting<Boolean> WELCOMED = flag("tutorial-offered", false);
  public static final Setting<Level> LEVEL = choice("level", Level.EASY, Level.class);

  /** A bundled pack's name, or a path. */
  public static final Setting<String> PACK = text("pack", Packs.DEFAULT);

  public static final Setting<Starter> STARTER = choice("who-starts", Starter.YOU, Starter.class);
  public static final Setting<String> LAN_NAME = text("lan-name", "");
  public static final Setting<String> LAN_ADDRESS = text("lan-address", "");

  /** Who begins a game against the computer. */
  public enum Starter {
    YOU,
    COMPUTER,
    RANDOM
  }

  /** A player's name in a game for two at one screen. */
  public static Setting<String> name(Player player) {
    return text(player.id() + "-name", "");
  }

  static Setting<Integer> record(Level level, Scores.Result result) {
    return number("record-" + level.id() + "-" + Names.normal(result.name()), 0, Integer.MAX_VALUE);
  }

  /** Every key that this version knows. */
  static List<Setting<?>> all() {
    List<Setting<?>> all =
        new ArrayList<>(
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
                PACK,
                STARTER,
                LAN_NAME,
                LAN_ADDRESS));
    for (Player player : Player.values()) {
      all.add(name(player));
    }
    for (Level level : Level.values()) {
      for (Scores.Result result : Scores.Result.values()) {
        all.add(record(level, result));
      }
    }
    return all;
  }

  private static Setting<String> text(String key, String usual) {
    return new Setting<>(key, usual, Node::text);
  }

  private static Setting<Boolean> flag(String key, boolean usual) {
    return new Setting<>(key, usual, Node::truth);
  }

  private static Setting<Integer> number(String key, int usual, int max) {
    return new Setting<>(key, usual, node -> node.integer(0, max));
  }

  private static <E extends Enum<E>> Setting<E> choice(String key, E usual, Class<E> type) {
    return new Setting<>(key, usual, node -> node.oneOf(key, type));
  }
}
