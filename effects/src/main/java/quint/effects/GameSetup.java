package quint.effects;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What is settled before a game of a pack is dealt.
 *
 * @param players how many; 0 for the pack's usual number
 * @param options by name, each value as it is typed. One that is left out has its usual value
 * @param decks in seat order, in a pack that has decks. A further seat has the pack's deck with its
 *     number
 */
public record GameSetup(int players, Map<String, String> options, List<Deck> decks) {
  /** The pack's usual number of players, and its usual options. */
  public static final GameSetup USUAL = new GameSetup(0, Map.of());

  /** Copies the decks, and the options sorted by name. */
  public GameSetup {
    options = Collections.unmodifiableMap(new TreeMap<>(options));
    decks = List.copyOf(decks);
  }

  /** A set-up that names no decks. */
  public GameSetup(int players, Map<String, String> options) {
    this(players, options, List.of());
  }

  /** A set-up that names only decks. */
  public static GameSetup ofDecks(List<Deck> decks) {
    return new GameSetup(0, Map.of(), decks);
  }
}
