package quint.client.internal.app;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import quint.ai.Level;
import quint.art.internal.pixel.Palette;
import quint.client.internal.sound.Sound;
import quint.effects.BadInput;
import quint.effects.GameOption;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.engine.PlayerId;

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

  /** The pack whose journey was last opened. */
  public static final SettingKey<String> JOURNEY = text("journey", Packs.DEFAULT);

  public static final SettingKey<Starter> STARTER =
      choice("who-starts", Starter.YOU, Starter.class);
  public static final SettingKey<String> LAN_NAME = text("lan-name", "");
  public static final SettingKey<String> LAN_ADDRESS = text("lan-address", "");

  /** The seeds of the unfinished games in which a hint was taken. */
  static final SettingKey<String> HINTED_GAMES = text("hinted-games", "");

  /** Who begins a game against the computer. */
  public enum Starter {
    YOU,
    COMPUTER,
    RANDOM
  }

  /** A player's name in a game for several at one screen. */
  public static SettingKey<String> name(PlayerId player) {
    return text(player.id() + "-name", "");
  }

  /**
   * A word for each seat of a pack: {@code human}, a level, or {@code computer} for the usual one.
   */
  public static SettingKey<String> seats(Pack pack, boolean together) {
    return ofPack(pack, together ? "seats-together" : "seats");
  }

  /** The id of one of the pack's decks, or a deck file's path. */
  static SettingKey<String> deck(Pack pack, PlayerId seat) {
    return ofPack(pack, "deck." + seat.id());
  }

  static SettingKey<String> players(Pack pack) {
    return ofPack(pack, "players");
  }

  static SettingKey<String> option(Pack pack, GameOption option) {
    return ofPack(pack, "option." + plain(option.name()));
  }

  private static SettingKey<String> ofPack(Pack pack, String what) {
    return text("game." + plain(pack.name()) + "." + what, "");
  }

  /** A name as part of a key, in which any other character than a to z or a digit is a number. */
  static String plain(String name) {
    return Pattern.compile("[^a-z0-9-]")
        .matcher(Names.normal(name))
        .replaceAll(other -> "u" + Integer.toHexString(other.group().codePointAt(0)));
  }

  /** A count of games against a level, over all packs. */
  static SettingKey<Integer> record(Level level, Scores.Count count) {
    return count("record-" + level.id() + "-" + Names.normal(count.name()));
  }

  /**
   * A count of games of one pack. {@code game} is from {@link #plain}, and the level is null for a
   * game for one.
   */
  static SettingKey<Integer> record(String game, @Nullable Level level, Scores.Count count) {
    return count(
        "record."
            + game
            + "."
            + (level == null ? "alone" : level.id())
            + "-"
            + Names.normal(count.name()));
  }

  /** What a pack is called in the record, which outlasts its folder. */
  static SettingKey<String> recordTitle(String game) {
    return text("record." + game + ".title", "");
  }

  /** The packs that have a record among these keys. */
  static List<String> recordedGames(Set<String> keys) {
    return keys.stream()
        .filter(key -> key.matches("record\\.[^.]+\\..+"))
        .map(key -> key.split("\\.", -1)[1])
        .distinct()
        .toList();
  }

  /** Every key that needs checking in a file with these keys. A pack's set-up may hold any text. */
  static List<SettingKey<?>> all(Set<String> keys) {
    List<SettingKey<?>> all = new ArrayList<>();
    Collections.addAll(all, PALETTE, SPEED, ISOMETRIC, FULL_SCREEN, HIGHLIGHT, AID, MUSIC, EFFECTS);
    Collections.addAll(all, MUTED, WELCOMED, LEVEL, PACK, STARTER, LAN_NAME, LAN_ADDRESS);
    for (PlayerId player : PlayerId.first(PlayerId.MOST)) {
      all.add(name(player));
    }
    for (Scores.Count count : Scores.Count.values()) {
      for (Level level : Level.values()) {
        all.add(record(level, count));
        recordedGames(keys).forEach(game -> all.add(record(game, level, count)));
      }
      recordedGames(keys).forEach(game -> all.add(record(game, null, count)));
    }
    return all;
  }

  private static SettingKey<String> text(String key, String defaultValue) {
    return new SettingKey<>(key, defaultValue, Node::text);
  }

  private static SettingKey<Boolean> flag(String key, boolean defaultValue) {
    return new SettingKey<>(key, defaultValue, Node::truth);
  }

  private static SettingKey<Integer> count(String key) {
    return number(key, 0, Integer.MAX_VALUE);
  }

  private static SettingKey<Integer> number(String key, int defaultValue, int max) {
    return new SettingKey<>(key, defaultValue, node -> node.integer(0, max));
  }

  private static <E extends Enum<E>> SettingKey<E> choice(
      String key, E defaultValue, Class<E> type) {
    return new SettingKey<>(key, defaultValue, node -> node.oneOf(key, type));
  }
}
