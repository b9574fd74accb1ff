package quint.presenter.internal;

import java.util.List;
import quint.engine.Event;
import quint.engine.PlayerId;
import quint.engine.Rules;
import quint.engine.Table;
import quint.engine.text.Narrator;
import quint.presenter.internal.view.TableSnapshot;

/** How much of a table is shown. */
public enum Sight {
  /** What the player at the near side may see. */
  SIDE,
  /** Only what every player may see. */
  PUBLIC,
  /** Everything, hidden cards too. */
  ALL;

  /** The part of a table that is shown. */
  public Table of(Table table, PlayerId side) {
    Table seen = table;
    for (PlayerId viewer : viewers(table, side)) {
      seen = seen.seenBy(viewer);
    }
    return seen;
  }

  /** That part as a front end draws it, with the players called by their titles. */
  public TableSnapshot snapshot(Rules rules, Table table, PlayerId side) {
    return snapshot(rules, table, side, new Narrator());
  }

  /** That part as a front end draws it. A counter that holds a player has their name. */
  public TableSnapshot snapshot(Rules rules, Table table, PlayerId side, Narrator names) {
    return new Snapshots(rules, table, this, side, names)
        .take(new UnderwayTracker(table).underway(), List.of());
  }

  /** The part that is shown of an event that is about to happen to a whole table. */
  Event of(Event event, Table before, PlayerId side) {
    Event seen = event;
    for (PlayerId viewer : viewers(before, side)) {
      seen = before.redact(seen, viewer);
    }
    return seen;
  }

  private List<PlayerId> viewers(Table table, PlayerId side) {
    return switch (this) {
      case SIDE -> List.of(side);
      case PUBLIC -> table.components().players();
      case ALL -> List.of();
    };
  }
}
