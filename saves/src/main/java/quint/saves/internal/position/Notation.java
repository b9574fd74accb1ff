package quint.saves.internal.position;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.Zone;

/** Reads and writes players, places and text in the notation of positions and saves. */
public final class Notation {
  private static final Pattern PLAYER = Pattern.compile("(?:player-?|p)?([12])");
  private static final Pattern PLACE =
      Pattern.compile(
          "player ?([12])(?:['\u2019]s)? +(deck|hand|board|discard) +(?:slot +)?([1-9][0-9]{0,8})",
          Pattern.CASE_INSENSITIVE);
  private static final Pattern PLAIN = Pattern.compile("\\p{L}([\\p{L}0-9 '=./-]*[\\p{L}0-9])?");

  private Notation() {}

  /** Reads {@code player1}, and also {@code Player 1} or {@code 1}. */
  public static Player player(Node node) {
    Matcher matcher = PLAYER.matcher(node.name());
    if (!matcher.matches()) {
      throw node.error("player1 or player2 is needed here, not " + Names.quote(node.text()));
    }
    return Player.of(Integer.parseInt(matcher.group(1)) - 1);
  }

  /** A mapping in which a key such as {@code Player 1} has become {@code player1}. */
  public static Node withPlayerKeys(Node node) {
    if (!(node instanceof Node.Mapping mapping)) {
      return node;
    }
    List<Node.Entry> entries = new ArrayList<>();
    for (Node.Entry entry : mapping.entries()) {
      String id = entry.name().replace("-", "");
      boolean respelt = id.matches("player[12]") && node.entry(id).isEmpty();
      entries.add(
          respelt
              ? new Node.Entry(new Node.Scalar(id, false, entry.key().spot()), entry.value())
              : entry);
    }
    return new Node.Mapping(entries, node.spot());
  }

  /** Such as {@code player1 board 3}, counting from 1. */
  public static String of(Place place) {
    return place.player().id() + " " + place.zone().id() + " " + (place.index() + 1);
  }

  public static Optional<Place> place(String typed) {
    Matcher matcher = PLACE.matcher(typed.strip());
    if (!matcher.matches()) {
      return Optional.empty();
    }
    Player player = Player.of(Integer.parseInt(matcher.group(1)) - 1);
    Zone zone = Zone.valueOf(matcher.group(2).toUpperCase(Locale.ROOT));
    return Optional.of(new Place(player, zone, Integer.parseInt(matcher.group(3)) - 1));
  }

  /** A constant in lower case, with hyphens. */
  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Text as a YAML value that is safe anywhere, in quotes only if it needs them. */
  public static String yaml(String text) {
    if (PLAIN.matcher(text).matches() && !text.equals("null")) {
      return text;
    }
    StringBuilder quoted = new StringBuilder("\"");
    for (int c : text.codePoints().toArray()) {
      if (c == '"' || c == '\\') {
        quoted.append('\\').appendCodePoint(c);
      } else if (c == '\n') {
        quoted.append("\\n");
      } else if (c == '\t') {
        quoted.append("\\t");
      } else if (isInvisible(c)) {
        quoted.append(String.format(Locale.ROOT, c > 0xFFFF ? "\\U%08x" : "\\u%04x", c));
      } else {
        quoted.appendCodePoint(c);
      }
    }
    return quoted.append('"').toString();
  }

  /** A list of YAML values on one line. */
  public static String list(List<String> values) {
    return "[" + String.join(", ", values) + "]";
  }

  /** A list on one line of values, such as cards, that are each written as text. */
  public static String textList(List<?> values) {
    return list(values.stream().map(value -> yaml(value.toString())).toList());
  }

  private static boolean isInvisible(int c) {
    int type = Character.getType(c);
    return type == Character.CONTROL
        || type == Character.FORMAT
        || type == Character.SURROGATE
        || type == Character.UNASSIGNED
        || (c != ' ' && Character.isSpaceChar(c));
  }
}
