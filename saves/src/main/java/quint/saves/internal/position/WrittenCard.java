package quint.saves.internal.position;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quint.effects.internal.CounterValues;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.engine.Answer;
import quint.engine.Card;
import quint.engine.CardNumber;
import quint.engine.Components;
import quint.engine.Event;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.Table;
import quint.engine.Zone;

/**
 * A card as a position or a scenario has it: an id, keys such as {@code {card: ace, wounds: 1,
 * exhausted: yes}}, or the same in short, as {@code exhausted ace wounds=1}.
 *
 * @param card its kind and value
 * @param hasValue whether that value is written
 * @param numbers those that are written, by id
 * @param details all its keys
 */
public record WrittenCard(
    Card card, boolean hasValue, Map<String, Integer> numbers, Fields details) {
  public static final String SEEN_BY = "seen-by";
  public static final String ATTACHED_TO = Event.ChangeValue.ATTACHED;
  public static final String FACE_DOWN = "face-down";
  public static final String OWNER = "owner";
  public static final String REMEMBERS = Event.ChangeValue.REMEMBERS;
  static final List<String> KEYS =
      List.of("card", SEEN_BY, ATTACHED_TO, FACE_DOWN, OWNER, REMEMBERS);

  /** Longer text is no short spelling, and is not worth a search for a name in it. */
  private static final int MOST_WORDS = 30;

  private static final Pattern EQUALS = Pattern.compile(" ?= ?");

  /** Reads one item of a pile's list. */
  public static WrittenCard read(Node item, CardNames names, Components game, Problems problems) {
    Map<String, CardNumber> known = new LinkedHashMap<>();
    if (!game.isBasic()) {
      game.cardNumbers().stream()
          .filter(Notation::isKey)
          .forEach(number -> known.put(number.id(), number));
    }
    if (item instanceof Node.Mapping keys
        && keys.pairs().size() == 1
        && names.find(keys.pairs().get(0).name()).isPresent()) {
      String id = keys.pairs().get(0).name();
      throw item.error(
          game.isBasic() || keys.pairs().get(0).value() instanceof Node.Scalar
              ? "a changed value is written with \"=\", as in " + id + "=4"
              : "a card's name goes among its keys, as in {card: " + id + ", ...}");
    }
    Node keys =
        item instanceof Node.Mapping
            ? item
            : game.isBasic() ? plain(item) : spelledOut(item, names, known);
    Fields details =
        keys.fields(
            problems,
            game.isBasic()
                ? KEYS.subList(0, 3)
                : Stream.concat(KEYS.stream(), known.keySet().stream()).toList());
    Node name = details.require("card");
    Map<String, Integer> numbers = new LinkedHashMap<>();
    for (Node.Entry entry : keys.entries()) {
      CardNumber number = known.get(entry.name());
      if (number != null) {
        numbers.put(number.id(), CounterValues.read(number.rule(), number.range(), entry.value()));
      }
    }
    return new WrittenCard(names.card(name), name.text().contains("="), numbers, details);
  }

  /** Whether its holder knows a card unless a position says otherwise, as they do a trap. */
  static boolean isKnownToHolder(boolean faceDown, Pile pile, Components game) {
    return faceDown && pile.holder() != null && game.rule(pile).like() == Zone.BOARD;
  }

  private static Node plain(Node name) {
    return new Node.Mapping(
        List.of(new Node.Entry(new Node.Scalar("card", false, name.spot()), name)), name.spot());
  }

  /**
   * The keys that a short spelling stands for. The longest run of words that is a name is the card.
   */
  private static Node spelledOut(Node item, CardNames names, Map<String, CardNumber> known) {
    List<String> words =
        List.of(
            EQUALS
                .matcher(item.text().strip().replaceAll("[\\s\\p{Z}]+", " "))
                .replaceAll("=")
                .split(" ", -1));
    if (names.find(item.text()).isPresent() || words.size() > MOST_WORDS) {
      return plain(item);
    }
    for (int from = 0; from < words.size(); from++) {
      for (int to = words.size(); to > from; to--) {
        String name = String.join(" ", words.subList(from, to));
        // A state may share its name with a card, and is one only if no card follows it.
        boolean isState =
            to == from + 1
                && to < words.size()
                && known.containsKey(Names.normal(name))
                && names.find(words.get(to).replaceFirst("=.*", "")).isPresent();
        if (!isState && names.find(name.replaceFirst("=[^ =]*$", "")).isPresent()) {
          List<Node.Entry> keys =
              new ArrayList<>(List.of(Node.Entry.of("card", name, item.spot())));
          addKeys(words.subList(0, from), known, item, keys);
          addKeys(words.subList(to, words.size()), known, item, keys);
          return keys.size() == 1 ? plain(item) : new Node.Mapping(keys, item.spot());
        }
      }
    }
    String first = Names.normal(words.get(0).replaceFirst("=.*", ""));
    if (words.size() == 1 && (known.containsKey(first) || KEYS.contains(first))) {
      throw item.error(
          Names.quote(item.text())
              + " is said of a card, so it goes beside the card's name with no comma between them");
    }
    String rest =
        words.stream()
            .filter(word -> !known.containsKey(Names.normal(word.replaceFirst("=.*", ""))))
            .collect(Collectors.joining(" "));
    return plain(new Node.Scalar(rest.isEmpty() ? item.text() : rest, false, item.spot()));
  }

  /** Words such as {@code exhausted} and {@code wounds=1}. A link takes all the words after it. */
  private static void addKeys(
      List<String> words, Map<String, CardNumber> known, Node item, List<Node.Entry> keys) {
    for (int at = 0; at < words.size(); at++) {
      String[] parts = words.get(at).split("=", 2);
      String key = Names.normal(parts[0]).replaceFirst("^on$", ATTACHED_TO);
      String value = parts.length > 1 ? parts[1] : "yes";
      CardNumber number = known.get(key);
      if (key.equals(ATTACHED_TO) || key.equals(REMEMBERS)) {
        value =
            (parts.length > 1 ? value + " " : "")
                + String.join(" ", words.subList(at + 1, words.size()));
        at = words.size();
      } else if (parts.length == 1 && number != null && !number.isYesOrNo()) {
        throw item.error("%s needs its number, as in %s=1".formatted(key, key));
      }
      if (value.isBlank() || keys.stream().anyMatch(entry -> entry.name().equals(key))) {
        throw item.error(
            Names.quote(parts[0])
                + (value.isBlank() ? " needs something after it" : " is given twice"));
      }
      keys.add(Node.Entry.of(key, value, item.spot()));
    }
  }

  /** The cards that a link's key names. It may say {@code none}. */
  public List<Node> linked(String key) {
    return details.items(key).stream()
        .filter(other -> !List.of("none", "nothing", "no", "false").contains(other.name()))
        .toList();
  }

  /**
   * Where the cards lie that a link's words could mean: a place, or a card as an answer names it.
   *
   * @param from where the card with the link lies; "my" and "their" are from its holder's side
   */
  public static List<Place> meant(Node words, String key, Place from, Table table) {
    Optional<Place> exact =
        Notation.place(words.text())
            .filter(place -> table.components().piles().contains(place.pile()));
    if (exact.isPresent()) {
      return List.of(exact.get());
    }
    AnswerPhrase phrase =
        new AnswerPhrase(
            words.text(), Objects.requireNonNullElse(from.holder(), table.activePlayer()), table);
    List<Place> places = new ArrayList<>();
    for (Pile pile : table.components().piles()) {
      Zone like = table.components().rule(pile).like();
      List<Card> cards =
          like == Zone.BOARD || (like == Zone.DISCARD && key.equals(REMEMBERS))
              ? table.cards(pile)
              : List.of();
      IntStream.range(0, cards.size())
          .filter(
              at ->
                  !pile.at(at).equals(from)
                      && phrase.fits(new Answer.Pick(pile.at(at), cards.get(at).id())))
          .forEach(at -> places.add(pile.at(at)));
    }
    return places;
  }
}
