package quint.ai.internal;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import quint.engine.GoalRows;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Rules;
import quint.engine.Table;
import quint.engine.Zone;

/**
 * The winning row that a board is nearest to, and the cheapest edits that reach it.
 *
 * @param distance the sum of the edits' costs
 * @param edits left to right; a card that none of them deletes or changes is already in place
 */
public record NearestRow(List<Integer> row, int distance, List<Edit> edits) {
  public NearestRow {
    row = List.copyOf(row);
    edits = List.copyOf(edits);
  }

  /** For a player's board, bonuses included. Empty if the pack's goal is not made of rows. */
  public static Optional<NearestRow> of(Rules rules, Table table, PlayerId player) {
    return rules.goalRows().map(goal -> of(goal, rules.values(table, Pile.of(player, Zone.BOARD))));
  }

  /** For these values, left to right. Of rows that are as near, the goal's first is taken. */
  public static NearestRow of(GoalRows goal, int... values) {
    Levenshtein nearest = Levenshtein.nearest(goal, values);
    return new NearestRow(nearest.row(), nearest.distance(), nearest.edits());
  }

  /** In words, such as "3 4 5 6 7: change the 6 in slot 3 to 5 (1)". */
  public String text() {
    return row.stream().map(String::valueOf).collect(joining(" "))
        + ": "
        + (edits.isEmpty()
            ? "complete"
            : edits.stream()
                .map(edit -> edit.text() + " (" + edit.cost() + ")")
                .collect(joining(", ")));
  }
}
