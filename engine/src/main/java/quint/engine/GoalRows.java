package quint.engine;

import java.util.List;

/**
 * A goal that is met when a board's values are exactly one of some rows, with what it costs to edit
 * a board towards one.
 */
public record GoalRows(
    List<List<Integer>> rows, int insert, int delete, int offByOne, int replace) {
  /** Copies the rows. */
  public GoalRows {
    rows = rows.stream().map(List::copyOf).toList();
  }
}
