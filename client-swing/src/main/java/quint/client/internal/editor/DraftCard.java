package quint.client.internal.editor;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import quint.engine.Card;
import quint.engine.CardNumber;
import quint.engine.Components;
import quint.engine.Place;
import quint.engine.Zone;
import quint.engine.internal.CardStateText;

/** The numbers and the links of one card of a draft. Each edit gives a new draft. */
record DraftCard(DraftPosition draft, Place place) {
  Card card() {
    return draft.table().card(place);
  }

  /** The counters, constants and keywords that it can have changed, in that order. */
  List<CardNumber> numbers() {
    Components box = draft.table().components();
    if (!CardStateText.isUsedBy(box)
        || card().kind().isMarker()
        || box.rule(place.pile()).like() != Zone.BOARD) {
      return List.of();
    }
    return box.cardNumbers().stream()
        .sorted(
            Comparator.comparing((CardNumber number) -> number.role() != CardNumber.Role.COUNTER)
                .thenComparing(CardNumber::role))
        .toList();
  }

  /** One of those, without bonuses. */
  int value(CardNumber number) {
    return card().numbers().getOrDefault(number.id(), number.printedOn(card().kind()));
  }

  /** Goes as near as the number's range allows. */
  DraftPosition with(CardNumber number, int value) {
    DraftPosition.require(
        numbers().contains(number), "Only a card on a board has numbers to change.");
    Map<String, Integer> numbers = new HashMap<>(card().numbers());
    numbers.put(number.id(), number.range().clamp(value));
    return draft.edited(cards -> cards.at(place).card = card().withNumbers(numbers));
  }

  /** The other cards that it can be attached to or, if {@code remembering}, can remember. */
  List<Place> linkable(boolean remembering) {
    Components box = draft.table().components();
    return box.piles().stream()
        .filter(
            pile ->
                box.rule(pile).like() == Zone.BOARD
                    || (remembering && box.rule(pile).like() == Zone.DISCARD))
        .flatMap(pile -> IntStream.range(0, draft.size(pile)).mapToObj(pile::at))
        .filter(other -> !other.equals(place))
        .toList();
  }

  /** Has it remember another card, or forget it if it does. */
  DraftPosition remembering(Place other) {
    DraftPosition.require(
        !numbers().isEmpty() && linkable(true).contains(other), "That card can't be remembered.");
    return draft.edited(
        cards -> {
          if (!cards.at(place).remembered.remove(cards.at(other))) {
            cards.at(place).remembered.add(cards.at(other));
          }
        });
  }
}
