package quint.bots.internal;

import java.util.List;
import java.util.stream.Collectors;
import quint.engine.Components;
import quint.engine.PlayerId;
import quint.engine.PlayerSet;
import quint.engine.text.Narrator;

/** Those who win or lose together: a team, or a player who has no partner. */
public final class Sides {
  private Sides() {}

  /** In the order of their first seats. */
  public static List<PlayerSet> of(Components box) {
    return box.players().stream().map(box::team).distinct().toList();
  }

  /** Such as "Ann", or "You & Ann". */
  public static String name(PlayerSet side, Narrator names) {
    return side.players().stream().map(names::name).collect(Collectors.joining(" & "));
  }

  /** A player's team, from 1, or 0 in a game without teams. */
  public static int numberOf(PlayerId player, Components box) {
    List<PlayerSet> sides = of(box);
    return sides.size() < box.players().size() ? sides.indexOf(box.team(player)) + 1 : 0;
  }
}
