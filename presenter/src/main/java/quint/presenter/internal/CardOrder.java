package quint.presenter.internal;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import quint.engine.Attribute;
import quint.engine.Card;

/** The order in which a player would hold their cards. */
final class CardOrder {
  private static final String SUIT = "suit";

  /** Black and red by turns. */
  private static final List<String> SUITS = List.of("clubs", "diamonds", "spades", "hearts");

  private CardOrder() {}

  /** The cards' indexes by suit and then by their other attributes, with hidden cards last. */
  static List<Integer> sorted(List<Card> cards, List<Attribute> attributes) {
    Comparator<Card> order = Comparator.comparing(Card::isHidden);
    for (Attribute attribute :
        attributes.stream()
            .sorted(Comparator.comparing(each -> !each.name().equals(SUIT)))
            .toList()) {
      order = order.thenComparingInt(card -> position(attribute, card));
    }
    return IntStream.range(0, cards.size())
        .boxed()
        .sorted(
            Comparator.comparing(
                cards::get, order.thenComparingInt(Card::value).thenComparing(Card::id)))
        .toList();
  }

  private static int position(Attribute attribute, Card card) {
    boolean coloured = attribute.values().stream().allMatch(value -> SUITS.contains(value.id()));
    return attribute
        .of(card.kind())
        .map(value -> coloured ? SUITS.indexOf(value.id()) : value.number())
        .orElse(Integer.MAX_VALUE);
  }
}
