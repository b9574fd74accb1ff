package quint.client.internal.table;

import quint.engine.Player;
import quint.engine.Table;

/** How much of a table is shown. */
public enum Sight {
  /** What the player at the near side may see. */
  SIDE,
  /** Only what both players may see. */
  PUBLIC,
  /** Everything, hidden cards too. */
  ALL;

  /** The part of a table that is shown. */
  public Table of(Table table, Player side) {
    return switch (this) {
      case SIDE -> table.seenBy(side);
      case PUBLIC -> table.seenBy(side).seenBy(side.opponent());
      case ALL -> table;
    };
  }
}
