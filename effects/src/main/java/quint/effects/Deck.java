package quint.effects;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import quint.effects.internal.yaml.Names;

/**
 * The cards that one player brings to a game. Its text is its author's.
 *
 * @param id what commands and reports call it
 * @param about a line on how it plays, or empty
 * @param cards by id, how many copies of each card. Their order makes no difference to a game
 */
public record Deck(String id, String name, String about, Map<String, Integer> cards) {
  /** Copies the cards, and leaves out those with no copies. */
  public Deck {
    Map<String, Integer> present = new LinkedHashMap<>(cards);
    present.values().removeIf(copies -> copies == 0);
    cards = Collections.unmodifiableMap(present);
  }

  /** A deck whose id is made from its name. */
  public Deck(String name, String about, Map<String, Integer> cards) {
    this(Names.normal(name), name, about, cards);
  }

  /** How many cards it has. */
  public int size() {
    return cards.values().stream().mapToInt(Integer::intValue).sum();
  }

  /** How many copies it has of the card with this id. */
  public int copies(String card) {
    return cards.getOrDefault(card, 0);
  }

  /** The same deck with another number of copies of one card. */
  public Deck with(String card, int copies) {
    Map<String, Integer> changed = new LinkedHashMap<>(cards);
    changed.put(card, copies);
    return new Deck(id, name, about, changed);
  }
}
