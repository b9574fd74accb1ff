package quint.studio.internal.balance;

import java.util.List;
import quint.engine.Components;
import quint.engine.PlayerSet;

/** Those who win or lose together: a team, or a player who has no partner. */
final class Sides {
  private Sides() {}

  /** In the order of their first seats. */
  static List<PlayerSet> of(Components box) {
    return box.players().stream().map(box::team).distinct().toList();
  }
}
