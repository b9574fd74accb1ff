package quint.presenter.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.Place;
import quint.engine.Rules;
import quint.engine.Table;
import quint.engine.Zone;
import quint.engine.ZoneRule;
import quint.engine.internal.Internals;
import quint.presenter.internal.view.BonusView;

/** Finds the bonuses that cards have, and which cards give them. */
final class BonusFinder {
  /** Finding the sources takes work for each pair of cards, so a very full table does without. */
  private static final int MOST_SOURCES = 60;

  /** Stands for the value among the ids of a card's numbers. */
  private static final String VALUE = "";

  private final Rules rules;
  private final Table table;
  private @Nullable Map<Place, Table> without;

  BonusFinder(Rules rules, Table table) {
    this.rules = rules;
    this.table = table;
  }

  /** The bonuses of the card at a place, which is {@code shown} with them. */
  List<BonusView> of(Place place, Card shown) {
    Card own = table.card(place);
    if (own.value() == shown.value() && own.numbers().equals(shown.numbers())) {
      return List.of();
    }
    Map<String, Integer> now = numbers(table, place);
    Map<String, Integer> rest = new LinkedHashMap<>();
    rest.put(VALUE, shown.value() - own.value());
    for (CardNumber number : rules.components().cardNumbers()) {
      rest.put(
          number.id(),
          now.getOrDefault(number.id(), 0)
              - own.numbers().getOrDefault(number.id(), number.printedOn(own.kind())));
    }
    List<BonusView> bonuses = new ArrayList<>();
    withoutEachSource()
        .forEach(
            (source, other) ->
                numbers(other, place)
                    .forEach(
                        (id, less) -> {
                          int by = now.getOrDefault(id, 0) - less;
                          if (by != 0) {
                            bonuses.add(
                                new BonusView(place, id.equals(VALUE) ? null : id, by, source));
                            rest.merge(id, -by, Integer::sum);
                          }
                        }));
    rest.forEach(
        (id, by) -> {
          if (by != 0) {
            bonuses.add(new BonusView(place, id.equals(VALUE) ? null : id, by, null));
          }
        });
    return bonuses;
  }

  private Map<String, Integer> numbers(Table on, Place place) {
    Map<String, Integer> numbers = new LinkedHashMap<>(rules.numbers(on, place));
    if (rules.components().rule(place.pile()).like() == Zone.BOARD) {
      numbers.put(VALUE, rules.values(on, place.pile())[place.index()]);
    }
    return numbers;
  }

  /** For each card in sight, the table without that card's bonuses. */
  private Map<Place, Table> withoutEachSource() {
    if (without != null) {
      return without;
    }
    without = new LinkedHashMap<>();
    for (Pile pile : rules.components().piles()) {
      PileRule rule = rules.components().rule(pile);
      boolean open =
          rule.like() == Zone.BOARD && rule.access().seenBy() == ZoneRule.Visibility.BOTH;
      List<Card> cards = open ? table.cards(pile) : List.of();
      for (int at = 0; at < cards.size() && without.size() < MOST_SOURCES; at++) {
        Card card = cards.get(at);

        if (!card.faceDown() && !card.isHidden() && card.kind().role() != CardKind.Role.COUNTER) {
          without.put(
              pile.at(at),
              Internals.INTERNALS.table(
                  rules.components(),
                  Internals.INTERNALS.state(table).withoutBonusFrom(pile.at(at))));
        }
      }
    }
    return without;
  }
}
