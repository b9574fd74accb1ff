package quint.engine.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import quint.engine.Card;
import quint.engine.CardNumber;
import quint.engine.Components;
import quint.engine.Place;
import quint.engine.Rules;
import quint.engine.Table;

/**
 * A card's numbers in a few words each, wherever a card is written out instead of drawn.
 *
 * @param card has its bonuses among its {@link Card#numbers}
 */
public record CardStateText(Components box, Card card) {
  /** The card at a place, with its bonuses. */
  public static CardStateText at(Rules rules, Table table, Place place) {
    Card card = table.card(place);
    return new CardStateText(
        table.components(),
        card.isHidden() || card.kind().isMarker()
            ? card
            : card.withNumbers(rules.numbers(table, place)));
  }

  /** Whether a game's cards have counters or keywords, or can be answered. */
  public static boolean isUsedBy(Components box) {
    return box.cardNumbers().stream().anyMatch(number -> number.role() != CardNumber.Role.CONSTANT)
        || INTERNALS.catalog(box).hasResponses();
  }

  /** A name as it is written inside a sentence. Only a keyword keeps its capital. */
  public static String name(CardNumber number) {
    return number.role() == CardNumber.Role.KEYWORD
        ? number.name()
        : number.name().toLowerCase(Locale.ROOT);
  }

  public int value(CardNumber number) {
    return card.numbers().getOrDefault(number.id(), number.printedOn(card.kind()));
  }

  /** A constant less the counters that count against it. */
  public int left(CardNumber constant) {
    return value(constant)
        - box.cardNumbers().stream()
            .filter(number -> constant.id().equals(number.countsAgainst()))
            .mapToInt(this::value)
            .sum();
  }

  /** The constants that are printed on it, or that it has been given. */
  public List<CardNumber> constants() {
    return box.cardNumbers().stream()
        .filter(
            number ->
                number.role() == CardNumber.Role.CONSTANT
                    && (card.kind().constants().containsKey(number.id()) || left(number) != 0))
        .toList();
  }

  /** Such as "attack 2", or "health 1/3" with two wounds. */
  public String constant(CardNumber number) {
    return name(number)
        + " "
        + (left(number) == value(number) ? "" : left(number) + "/")
        + value(number);
  }

  /**
   * Its keywords, or its counters and states. A counter that {@link #constant} shows is left out.
   */
  public List<CardNumber> held(CardNumber.Role role) {
    return box.cardNumbers().stream()
        .filter(
            number ->
                number.role() == role
                    && number.rule().shown()
                    && value(number) != 0
                    && (number.countsAgainst() == null || card.isHidden()))
        .toList();
  }

  /** Such as "Armour 1", "poison 2" or "exhausted". */
  public String words(CardNumber number) {
    return name(number) + (number.isYesOrNo() ? "" : " " + value(number));
  }

  /** Its constants, its counters, and how its keywords differ from the printed ones. */
  public List<String> summary(Predicate<CardNumber> wanted) {
    List<String> parts = new ArrayList<>();
    constants().stream().filter(wanted).map(this::constant).forEach(parts::add);
    for (CardNumber number : box.cardNumbers()) {
      if (number.role() == CardNumber.Role.KEYWORD
          && value(number) != number.printedOn(card.kind())) {
        parts.add(value(number) == 0 ? "no " + name(number) : words(number));
      }
    }
    held(CardNumber.Role.COUNTER).stream().map(this::words).forEach(parts::add);
    return parts;
  }
}
