package quint.presenter.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import quint.engine.Card;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Rules;
import quint.engine.Table;
import quint.engine.Zone;
import quint.presenter.internal.view.TableSnapshot;

/** How much of a table is shown. */
public enum Sight {
  /** What the player at the near side may see. */
  SIDE,
  /** Only what both players may see. */
  PUBLIC,
  /** Everything, hidden cards too. */
  ALL;

  /** The part of a table that is shown. */
  public Table of(Table table, PlayerId side) {
    return switch (this) {
      case SIDE -> table.seenBy(side);
      case PUBLIC -> table.seenBy(side).seenBy(side.opponent());
      case ALL -> table;
    };
  }

  /** That part as a front end draws it. */
  public TableSnapshot snapshot(Rules rules, Table table, PlayerId side) {
    Table seen = of(table, side);
    List<TableSnapshot.Pile> piles = new ArrayList<>();
    for (PlayerId player : PlayerId.first(2)) {
      for (Zone zone : Zone.values()) {
        piles.add(
            zone == Zone.BOARD
                ? new TableSnapshot.Pile(
                    player,
                    zone,
                    withValues(
                        seen.row(Pile.of(player, Zone.BOARD)),
                        rules.values(table, Pile.of(player, Zone.BOARD))),
                    seen.markers(Pile.of(player, Zone.BOARD)))
                : new TableSnapshot.Pile(
                    player, zone, seen.cards(Pile.of(player, zone)), List.of()));
      }
    }
    return new TableSnapshot(
        table.turn(), table.activePlayer(), table.result(), List.copyOf(piles));
  }

  private static List<Card> withValues(List<Card> row, int[] values) {
    return IntStream.range(0, row.size())
        .mapToObj(at -> row.get(at).isHidden() ? row.get(at) : row.get(at).withValue(values[at]))
        .toList();
  }
}
