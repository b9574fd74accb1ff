package quint.client.internal.app;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import quint.ai.Level;
import quint.client.internal.pixel.Palette;
import quint.client.internal.sound.Sound;
import quint.effects.BadInput;
import quint.effects.Packs;
import quint.effects.internal.yaml.Node;
import quint.engine.PlayerId;
import quint.presenter.internal.view.GameResult.Outcome;

/**
 * One key of the settings file. All of them are here, and none may be renamed or change its
 * meaning.
 *
 * @param defaultValue its value until it is set
 * @param reader throws {@link BadInput} for a value that it can't have
 */
public record SettingKey<T>(String key, T defaultValue, Function<Node, T> reader) {
  public static final SettingKey<Palette> PALETTE = choice("palette", Palette.GREEN, Palette.class);
  public static final SettingKey<Speed> SPEED = choice("speed", Speed.NORMAL, Speed.class);
  public static final SettingKey<Boolean> ISOMETRIC = flag("isometric", false);
  static final SettingKey<Boolean> FULL_SCREEN = flag("full-screen", false);
  public static final SettingKey<Boolean> HIGHLIGHT = flag("highlight-targets", true);
  public static final SettingKey<Boolean> AID = flag("nearest-goal", true);
  static final SettingKey<Integer> MUSIC =
      number("music-volume", Sound.DEFAULT_MUSIC_VOLUME, Sound.MAX_VOLUME);
  static final SettingKey<Integer> EFFECTS =
      number("effects-volume", Sound.DEFAULT_EFFECTS_VOLUME, Sound.MAX_VOLUME);
  public static final SettingKey<Boolean> MUTED = flag("muted", false);
  public static final SettingKey<Boolean> WELCOMED = flag("tutorial-offered", false);
  public static final SettingKey<Level> LEVEL = choice("level", Level.EASY, Level.class);

  /** A bundled pack's name, or a path. */
  public static final SettingKey<String> PACK = text("pack", Packs.DEFAULT);

  public static final SettingKey<Starter> STARTER =
      choice("who-starts", Starter.YOU, Starter.class);
  public static final SettingKey<String> LAN_NAME = text("lan-name", "");
  public static final SettingKey<String> LAN_ADDRESS = text("lan-address", "");

  /** Who begins a game against the computer. */
  public enum Starter {
    YOU,
    COMPUTER,
    RANDOM
  }

  /** A player's name in a game for two at one screen. */
  public static SettingKey<String> name(PlayerId player) {
    return text(player.id() + "-name", "");
  }

  static SettingKey<Integer> record(Level level, Outcome result) {
    String counted =
        switch (result) {
          case WIN -> "wins";
          case LOSS -> "losses";
          case DRAW -> "draws";
        };
    return number("record-" + level.id() + "-" + counted, 0, Integer.MAX_VALUE);
  }

  /** Every key that this version knows. */
  static List<SettingKey<?>> all() {
    List<SettingKey<?>> all = new ArrayList<>();
    Collections.addAll(all, PALETTE, SPEED, ISOMETRIC, FULL_SCREEN, HIGHLIGHT, AID, MUSIC, EFFECTS);
    Collections.addAll(all, MUTED, WELCOMED, LEVEL, PACK, STARTER, LAN_NAME, LAN_ADDRESS);
    for (PlayerId player : PlayerId.first(2)) {
      all.add(name(player));
    }
    for (Level level : Level.values()) {
      for (Outcome result : Outcome.values()) {
        all.add(record(level, result));
      }
    }
    return all;
  }

  private static SettingKey<String> text(String key, String defaultValue) {
    return new SettingKey<>(key, defaultValue, Node::text);
  }

  private static SettingKey<Boolean> flag(String key, boolean defaultValue) {
    return new SettingKey<>(key, defaultValue, Node::truth);
  }

  private static SettingKey<Integer> number(String key, int defaultValue, int max) {
    return new SettingKey<>(key, defaultValue, node -> node.integer(0, max));
  }

  private static <E extends Enum<E>> SettingKey<E> choice(
      String key, E defaultValue, Class<E> type) {
    return new SettingKey<>(key, defaultValue, node -> node.oneOf(key, type));
  }
}
