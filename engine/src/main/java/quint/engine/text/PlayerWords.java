package quint.engine.text;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.Zone;

/**
 * How the players are spoken of.
 *
 * @param reports whether this tells what happened, rather than advises a move
 */
record PlayerWords(List<String> names, @Nullable Player you, boolean reports) {
  PlayerWords addressing(Player player) {
    return new PlayerWords(names, player, reports);
  }

  PlayerWords advising() {
    return new PlayerWords(names, you, false);
  }

  String name(Player player) {
    return player == you ? "you" : names.get(player.ordinal());
  }

  /** "your", "Ann's", or "their" in a sentence whose subject is the owner. */
  String whose(Player owner, @Nullable Player subject) {
    if (owner == you) {
      return "your";
    }
    return reports && owner == subject ? "their" : name(owner) + "'s";
  }

  /** A collection that is named straight after another, so that "their" is clear. */
  String again(Place place, Place earlier) {
    return place.player() == earlier.player() && place.player() != you
        ? "their " + zone(place)
        : collection(place, null);
  }

  /** Such as "your discard pile". */
  String collection(Place place, @Nullable Player subject) {
    return whose(place.player(), subject) + " " + zone(place);
  }

  private static String zone(Place place) {
    return place.zone() == Zone.DISCARD ? "discard pile" : place.zone().id();
  }
}
