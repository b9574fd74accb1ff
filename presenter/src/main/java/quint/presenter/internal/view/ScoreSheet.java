package quint.presenter.internal.view;

import java.util.List;
import quint.engine.PlayerId;

/**
 * The scores round by round.
 *
 * @param title the name of the counter that is scored, such as "Points"
 * @param columns one for each player, or for each team
 * @param rows one for each finished round, oldest first
 */
public record ScoreSheet(String title, List<Column> columns, List<Row> rows) {
  /** A player, or a team with a name such as "You & Ann". */
  public record Column(String name, List<PlayerId> players) {}

  /** What each column scored in one round, and what it then had in all. */
  public record Row(int round, List<Integer> gains, List<Integer> totals) {}
}
