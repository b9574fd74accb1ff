package quint.presenter.internal.view;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import quint.engine.Card;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.Place;
import quint.engine.Zone;

/**
 * One pile as a viewer sees it.
 *
 * @param title such as "stock" or "column 3"
 * @param group the name that numbered piles share; else its own name
 * @param like the collection whose order it has: a deck's top card is its first, and a discard
 *     pile's is its last
 * @param used whether to draw it. The rules put no cards in one that is not, and it has none
 * @param cards in their true order, which is the one that every {@link Place} counts in
 * @param order the indexes of the cards in the order to draw them. A fan is sorted by its cards'
 *     attributes
 * @param markers the counters and lasting effects, whose places come after those of the cards
 */
public record PileView(
    Pile id,
    String title,
    String group,
    PileRule.Look look,
    Zone like,
    boolean used,
    List<Card> cards,
    List<Integer> order,
    List<Card> markers) {
  /** The card that shows when the pile is squared up. */
  public Optional<Card> top() {
    return cards.isEmpty()
        ? Optional.empty()
        : Optional.of(cards.get(like == Zone.DECK ? 0 : cards.size() - 1));
  }

  /** Its cards from the top down. */
  public List<Card> topFirst() {
    List<Card> down = new ArrayList<>(cards);
    if (like != Zone.DECK) {
      Collections.reverse(down);
    }
    return down;
  }

  /** The card or the marker at an index. */
  public Card card(int index) {
    return index < cards.size() ? cards.get(index) : markers.get(index - cards.size());
  }
}
