package quint.saves.internal.position;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.engine.Card;
import quint.engine.CardNumber;
import quint.engine.Components;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.PlayerSet;
import quint.engine.Zone;
import quint.engine.internal.program.PileId;

/** Reads and writes players, places and text in the notation of positions and saves. */
public final class Notation {
  private static final Pattern PLAYER = Pattern.compile("(?:player-?|p)?([1-6])");
  private static final Pattern PLACE =
      Pattern.compile(
          "(?:player ?([1-6])|(?:the +)?table)(?:['\u2019]s)? +(\\p{L}[\\p{L}\\p{M}\\p{N}-]{0,70}) +(?:slot +)?([1-9][0-9]{0,8})",
          Pattern.CASE_INSENSITIVE);
  private static final Pattern PLAIN = Pattern.compile("\\p{L}([\\p{L}0-9 '=./-]*[\\p{L}0-9])?");

  private Notation() {}

  /** Reads {@code player1}, and also {@code Player 1} or {@code 1}. */
  public static PlayerId player(Node node, Components game) {
    return player(node.text())
        .filter(game.players()::contains)
        .orElseThrow(
            () -> {
              List<String> ids = game.players().stream().map(PlayerId::id).toList();
              return node.error(
                  (ids.size() > 2 ? "one of " + String.join(", ", ids) : String.join(" or ", ids))
                      + " is needed here, not "
                      + Names.quote(node.text()));
            });
  }

  /** The same, for any seat. */
  public static PlayerId player(Node node) {
    return player(node.text())
        .orElseThrow(
            () ->
                node.error(
                    "a player such as player1 is needed here, not " + Names.quote(node.text())));
  }

  public static Optional<PlayerId> player(String typed) {
    Matcher matcher = PLAYER.matcher(Names.normal(typed));
    return matcher.matches()
        ? Optional.of(PlayerId.of(Integer.parseInt(matcher.group(1)) - 1))
        : Optional.empty();
  }

  static boolean isNobody(Node node) {
    return players(node.text()).filter(PlayerSet::isEmpty).isPresent();
  }

  /** Such as "player2" or "player1 player3". The first two alone are "both". */
  public static String of(PlayerSet players) {
    return players.isEmpty()
        ? "nobody"
        : players.players().equals(PlayerId.first(2))
            ? "both"
            : String.join(" ", players.players().stream().map(PlayerId::id).toList());
  }

  /** The reverse of {@link #of(PlayerSet)}. */
  public static Optional<PlayerSet> players(String typed) {
    String words = Names.normal(typed.replace(',', ' '));
    if (words.equals("nobody") || words.equals("both")) {
      return Optional.of(PlayerSet.of(PlayerId.first(words.equals("both") ? 2 : 0)));
    }
    List<Optional<PlayerId>> each =
        Stream.of(words.split("-(?=p)", -1)).map(Notation::player).toList();
    return each.contains(Optional.empty())
        ? Optional.empty()
        : Optional.of(PlayerSet.of(each.stream().flatMap(Optional::stream).toList()));
  }

  /** The same in YAML, where it can also be a list, or {@code everyone}. */
  public static PlayerSet players(Node node, Components game) {
    String typed = node.items().stream().map(Node::name).collect(Collectors.joining(" "));
    return typed.equals("everyone")
        ? game.everyone()
        : players(typed)
            .filter(players -> players.bits() <= game.everyone().bits())
            .orElseThrow(
                () ->
                    node.error(
                        Names.unknown(
                            "audience",
                            typed,
                            Stream.of(
                                    Stream.of("nobody"),
                                    game.players().stream().map(PlayerId::id),
                                    Stream.of(game.players().size() == 2 ? "both" : "everyone"))
                                .flatMap(words -> words)
                                .toList())));
  }

  /** A game's piles as a position lists them: by holder, with the deck last. */
  public static List<Pile> inWrittenOrder(Components game) {
    List<String> first = List.of("board", "hand");
    return game.piles().stream()
        .sorted(
            Comparator.<Pile>comparingInt(pile -> PileId.holder(pile.holder()))
                .thenComparingInt(
                    pile ->
                        first.contains(pile.name())
                            ? first.indexOf(pile.name())
                            : pile.is(Zone.DECK) ? 4 : pile.is(Zone.DISCARD) ? 3 : 2))
        .toList();
  }

  /** A mapping in which a key such as {@code Player 1} has become {@code player1}. */
  public static Node withPlayerKeys(Node node) {
    if (!(node instanceof Node.Mapping mapping)) {
      return node;
    }
    List<Node.Entry> entries = new ArrayList<>();
    for (Node.Entry entry : mapping.entries()) {
      String id = entry.name().replace("-", "");
      boolean respelt = id.matches("player[1-6]") && node.entry(id).isEmpty();
      entries.add(
          respelt
              ? new Node.Entry(new Node.Scalar(id, false, entry.key().spot()), entry.value())
              : entry);
    }
    return new Node.Mapping(entries, node.spot());
  }

  /** Such as {@code player1 board 3}, counting from 1. */
  public static String of(Place place) {
    return place.pile().holderId() + " " + place.pile().name() + " " + (place.index() + 1);
  }

  public static Optional<Place> place(String typed) {
    Matcher matcher = PLACE.matcher(typed.strip());
    if (!matcher.matches()) {
      return Optional.empty();
    }
    PlayerId holder =
        matcher.group(1) == null ? null : PlayerId.of(Integer.parseInt(matcher.group(1)) - 1);
    return Optional.of(
        new Pile(holder, Names.normal(matcher.group(2)))
            .at(Integer.parseInt(matcher.group(3)) - 1));
  }

  /**
   * All that there is to say of a card besides its id and value: texts, numbers, flags and lists of
   * places.
   */
  public static Map<String, Object> details(Card card, Components game) {
    Map<String, Object> details = new LinkedHashMap<>();
    card.numbers()
        .forEach(
            (id, value) ->
                details.put(
                    id,
                    game.cardNumber(id).orElseThrow().isYesOrNo()
                        ? (Object) (value != 0)
                        : (Object) value));
    Optional.of(card.knownTo())
        .filter(known -> !known.isEmpty())
        .ifPresent(known -> details.put(WrittenCard.SEEN_BY, of(known)));
    Optional.ofNullable(card.host())
        .ifPresent(host -> details.put(WrittenCard.ATTACHED_TO, of(host)));
    if (card.faceDown()) {
      details.put(WrittenCard.FACE_DOWN, true);
    }
    Optional.ofNullable(card.owner())
        .ifPresent(player -> details.put(WrittenCard.OWNER, player.id()));
    if (!card.remembered().isEmpty()) {
      details.put(WrittenCard.REMEMBERS, card.remembered().stream().map(Notation::of).toList());
    }
    return details;
  }

  /** A card and some {@link #details} as a YAML value. */
  public static String yaml(Card card, Map<String, Object> details) {
    String plain = yaml(card.toString());
    return details.isEmpty()
        ? plain
        : details.entrySet().stream()
            .map(detail -> ", " + detail.getKey() + ": " + detail.getValue())
            .collect(Collectors.joining("", "{card: " + plain, "}"));
  }

  /** Whether a number can be written as a key of its card, which has some keys of its own. */
  public static boolean isKey(CardNumber number) {
    return !WrittenCard.KEYS.contains(number.id());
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
