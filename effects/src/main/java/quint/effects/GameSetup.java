package quint.effects;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * What is settled before a game of a pack is dealt.
 *
 * @param players how many; 0 for the pack's usual number
 * @param options by name, each value as it is typed. One that is left out has its usual value
 */
public record GameSetup(int players, Map<String, String> options) {
  /** The pack's usual number of players, and its usual options. */
  public static final GameSetup USUAL = new GameSetup(0, Map.of());

  /** Copies the options, sorted by name. */
  public GameSetup {
    options = Collections.unmodifiableMap(new TreeMap<>(options));
  }
}
