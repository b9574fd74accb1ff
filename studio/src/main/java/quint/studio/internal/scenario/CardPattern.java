package quint.studio.internal.scenario;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.yaml.Node;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.PlayerSet;
import quint.engine.Rules;
import quint.engine.Table;
import quint.saves.internal.position.Notation;
import quint.saves.internal.position.WrittenCard;

/** A card that a scenario looks for. Of its numbers and links, only those that are named matter. */
final class CardPattern {
  private final WrittenCard written;
  private final boolean anyValue;
  private final @Nullable PlayerId owner;
  private final @Nullable Boolean faceDown;
  private final @Nullable PlayerSet seenBy;

  /** Without "=", any value will do; but in a whole list, only an effect's. */
  CardPattern(WrittenCard written, boolean inWholeList, Components game) {
    this.written = written;
    this.anyValue =
        !written.hasValue()
            && (!inWholeList || written.card().kind().role() == CardKind.Role.EFFECT);
    this.owner = written.details().readIfAny(WrittenCard.OWNER, who -> Notation.player(who, game));
    this.faceDown = written.details().readIfAny(WrittenCard.FACE_DOWN, Node::truth);
    this.seenBy =
        written.details().readIfAny(WrittenCard.SEEN_BY, who -> Notation.players(who, game));
  }

  boolean isMarker() {
    return written.card().kind().isMarker();
  }

  boolean fits(Rules rules, Table table, Place place) {
    Card card = table.card(place);
    return card.id().equals(written.card().id())
        && (anyValue || card.value() == written.card().value())
        && (owner == null || owner == (card.owner() == null ? place.holder() : card.owner()))
        && (faceDown == null || faceDown == card.faceDown())
        && (seenBy == null || seenBy.equals(card.knownTo()))
        && (written.numbers().isEmpty()
            || rules.numbers(table, place).entrySet().containsAll(written.numbers().entrySet()))
        && links(WrittenCard.ATTACHED_TO, Stream.ofNullable(card.host()).toList(), place, table)
        && links(WrittenCard.REMEMBERS, card.remembered(), place, table);
  }

  private boolean links(String key, List<Place> found, Place from, Table table) {
    List<Node> expected = written.linked(key);
    return !written.details().has(key)
        || (expected.size() == found.size()
            && eachHasOne(
                expected,
                found,
                (words, place) -> WrittenCard.meant(words, key, from, table).contains(place)));
  }

  /** Whether every wanted thing can be given a place of its own that fits it. */
  static <T> boolean eachHasOne(List<T> wanted, List<Place> places, BiPredicate<T, Place> fits) {
    Map<Place, T> taken = new HashMap<>();
    return wanted.stream().allMatch(one -> seat(one, places, fits, taken, new HashSet<>()));
  }

  /** Takes a free place, or one whose taker can move to another. */
  private static <T> boolean seat(
      T one,
      List<Place> places,
      BiPredicate<T, Place> fits,
      Map<Place, T> taken,
      Set<Place> tried) {
    Optional<Place> place =
        places.stream()
            .filter(free -> !taken.containsKey(free) && fits.test(one, free))
            .findFirst();
    for (int at = 0; place.isEmpty() && at < places.size(); at++) {
      Place other = places.get(at);
      if (fits.test(one, other)
          && tried.add(other)
          && seat(Objects.requireNonNull(taken.get(other)), places, fits, taken, tried)) {
        place = Optional.of(other);
      }
    }
    place.ifPresent(found -> taken.put(found, one));
    return place.isPresent();
  }

  /**
   * A card as a scenario would expect it, with those of its numbers that have changed or are asked
   * about.
   */
  static String describe(Rules rules, Table table, Place place, Set<String> asked) {
    Card card = table.card(place);
    Components game = table.components();
    if (game.isBasic() || card.kind().isMarker()) {
      return Notation.yaml(card.toString());
    }
    Map<String, Integer> numbers = new HashMap<>(rules.numbers(table, place));
    numbers
        .entrySet()
        .removeIf(
            number ->
                !asked.contains(number.getKey())
                    && number.getValue()
                        == game.cardNumber(number.getKey()).orElseThrow().printedOn(card.kind()));
    Map<String, Object> details = Notation.details(card.withNumbers(numbers), game);
    details.remove(WrittenCard.SEEN_BY);
    return Notation.yaml(card, details);
  }

  Set<String> numbers() {
    return written.numbers().keySet();
  }

  /** As it is written, but with the numbers in the order of {@link #describe}. */
  String inWords(boolean inWholeList, Components game) {
    Card card = written.card();
    Map<String, Object> details = Notation.details(card.withNumbers(written.numbers()), game);
    for (String key :
        List.of(
            WrittenCard.SEEN_BY,
            WrittenCard.ATTACHED_TO,
            WrittenCard.FACE_DOWN,
            WrittenCard.OWNER,
            WrittenCard.REMEMBERS)) {
      if (written.details().has(key)) {
        List<String> values = written.details().items(key).stream().map(Node::text).toList();
        details.put(key, values.size() == 1 ? values.get(0) : values);
      }
    }
    return !details.isEmpty()
        ? Notation.yaml(card, details)
        : inWholeList || anyValue ? card.toString() : card.id() + "=" + card.value();
  }
}
