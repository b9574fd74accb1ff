package quint.saves.internal.position;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import quint.engine.Card;
import quint.engine.Components;
import quint.engine.Player;
import quint.engine.Table;
import quint.engine.Zone;

/** The lists of cards that a table is being put together from. */
final class TableDraft {
  private final Map<Player, Map<Zone, List<Card>>> lists = new EnumMap<>(Player.class);

  /** The list itself, to be changed. */
  List<Card> cards(Player player, Zone zone) {
    return lists
        .computeIfAbsent(player, none -> new EnumMap<>(Zone.class))
        .computeIfAbsent(zone, none -> new ArrayList<>());
  }

  /** How many cards count towards a collection's limit. */
  int size(Player player, Zone zone) {
    return (int) cards(player, zone).stream().filter(card -> !card.kind().isMarker()).count();
  }

  Table build(Components components, int turn, Player active) {
    Table.Builder table = Table.builder(components).turn(turn).active(active);
    for (Player player : Player.values()) {
      for (Zone zone : Zone.values()) {
        table.addAll(player, zone, cards(player, zone));
      }
    }
    return table.build();
  }
}
