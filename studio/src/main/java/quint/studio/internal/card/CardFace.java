package quint.studio.internal.card;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.art.internal.CardNumbers;
import quint.art.internal.PackSymbols;
import quint.art.internal.SuitAndRank;
import quint.effects.Pack;
import quint.effects.Presentation;
import quint.effects.internal.CardLayout;
import quint.effects.internal.words.English;
import quint.engine.Attribute;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.Components;

/**
 * All that is written on a card. Two cards with equal faces and pictures can stand for each other.
 *
 * @param left the number in the top left corner: its value, or else a rank, or else its cost
 * @param right its cost, where values or ranks take the left corner
 * @param types its attributes and tags
 * @param keywords such as "Guard, Armour 2."
 * @param reminders what its keywords mean
 * @param numbers those at its foot
 * @param playing its rank and suit, if it is a playing card
 */
record CardFace(
    String name,
    @Nullable Stat left,
    @Nullable Stat right,
    List<String> types,
    String keywords,
    String text,
    List<String> reminders,
    List<Stat> numbers,
    @Nullable PlayingFace playing) {
  static final String COST = "cost";
  static final String RANK = "";

  /** A number and what it is called, which may be nothing. */
  record Stat(String id, String label, String amount) {}

  static CardFace of(Pack pack, CardKind kind) {
    Components box = pack.rules().components();
    PlayingFace playing = PlayingFace.of(box, kind).orElse(null);
    List<Stat> numbers = new ArrayList<>(numbers(pack, kind));
    Stat left = value(pack, kind).orElse(null);
    Stat right = null;
    if (playing == null) {
      left = left == null ? rank(box, kind).orElse(null) : left;
      right = numbers.stream().filter(number -> number.id().equals(COST)).findAny().orElse(null);
      numbers.remove(right);
      if (left == null && !box.hasValues()) {
        left = right;
        right = null;
      }
    } else if (left != null) {
      numbers.add(0, new Stat(left.id(), pack.presentation().valueName(), left.amount()));
      left = null;
    }
    List<CardNumber> held = keywords(box, kind);
    String keywords =
        held.isEmpty()
            ? ""
            : held.stream()
                .map(each -> CardNumbers.words(Card.of(kind), each))
                .collect(Collectors.joining(", ", "", "."));
    return new CardFace(
        kind.name(),
        left,
        right,
        types(box, kind, playing != null),
        keywords,
        (kind.text().startsWith(keywords) ? kind.text().substring(keywords.length()) : kind.text())
            .strip(),
        held.stream()
            .filter(each -> !each.text().isEmpty())
            .map(each -> each.name() + ": " + each.text())
            .toList(),
        numbers,
        playing);
  }

  boolean hasText() {
    return !keywords.isEmpty() || !text.isEmpty();
  }

  private static Optional<Stat> value(Pack pack, CardKind kind) {
    String name = pack.presentation().valueName();
    return kind.role() != CardKind.Role.EFFECT && pack.rules().components().hasValue(kind)
        ? Optional.of(
            new Stat(
                PackSymbols.VALUE,
                kind.isMarker() || name.equals(PackSymbols.VALUE) ? "" : name,
                String.valueOf(kind.value())))
        : Optional.empty();
  }

  private static Optional<Stat> rank(Components box, CardKind kind) {
    return box.attributes().stream()
        .flatMap(attribute -> attribute.of(kind).flatMap(SuitAndRank::index).stream())
        .findFirst()
        .map(index -> new Stat(RANK, "", index));
  }

  /** The constants that the pack shows, and the counters that the card starts with. */
  private static List<Stat> numbers(Pack pack, CardKind kind) {
    Components box = pack.rules().components();
    Presentation hints = pack.presentation();
    List<Stat> numbers = new ArrayList<>();
    for (String id :
        Stream.concat(hints.shownConstants().stream(), kind.constants().keySet().stream())
            .distinct()
            .toList()) {
      Optional<CardNumber> number = box.cardNumber(id);
      boolean isPrinted =
          switch (number.map(CardNumber::role).orElse(CardNumber.Role.CONSTANT)) {
            case CONSTANT ->
                hints.shownConstants().contains(id) || !CardLayout.of(pack).choosesConstants();
            case COUNTER -> number.orElseThrow().rule().shown();
            case KEYWORD -> false;
          };
      if (isPrinted
          && kind.constants().containsKey(id)
          && box.attributes().stream().noneMatch(each -> each.name().equals(id))) {
        numbers.add(new Stat(id, English.spaced(id), String.valueOf(kind.constants().get(id))));
      }
    }
    return numbers;
  }

  private static List<CardNumber> keywords(Components box, CardKind kind) {
    return kind.constants().keySet().stream()
        .flatMap(id -> box.cardNumber(id).stream())
        .filter(number -> number.role() == CardNumber.Role.KEYWORD)
        .toList();
  }

  private static List<String> types(Components box, CardKind kind, boolean isPlayingCard) {
    List<String> types = new ArrayList<>();
    if (kind.isMarker()) {
      types.add(kind.role() == CardKind.Role.EFFECT ? "lasting effect" : "counter");
    }
    for (Attribute attribute : box.attributes()) {
      if (!isPlayingCard || !PlayingFace.shows(attribute)) {
        attribute
            .of(kind)
            .ifPresent(value -> types.add(English.spaced(attribute.name()) + " " + value.title()));
      }
    }
    kind.tags().forEach(tag -> types.add(English.spaced(tag)));
    return types;
  }
}
