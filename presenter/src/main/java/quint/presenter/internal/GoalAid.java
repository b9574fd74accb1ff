package quint.presenter.internal;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import quint.ai.internal.NearestRow;
import quint.engine.Card;
import quint.engine.GoalRows;
import quint.engine.PlayerId;
import quint.engine.Rules;
import quint.engine.Zone;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.SeatView;
import quint.presenter.internal.view.TableSnapshot;

/** Works out how near each board that is in sight is to a winning row. */
final class GoalAid {
  static final GameView.Aid NONE = new GameView.Aid(Map.of(), false);

  private final @Nullable GoalRows goal;

  /** Each board as it was last measured, since views are made far more often than boards change. */
  private final Map<PlayerId, Measured> last = new EnumMap<>(PlayerId.class);

  private record Measured(List<Card> row, NearestRow nearest) {}

  GoalAid(Rules rules) {
    goal = rules.goalRows().orElse(null);
  }

  GameView.Aid of(TableSnapshot table) {
    Map<PlayerId, String> notes = new EnumMap<>(PlayerId.class);
    boolean tense = false;
    for (SeatView seat : table.seats()) {
      PlayerId player = seat.player();
      List<Card> row = table.cards(player, Zone.BOARD);
      if (goal == null
          || table.result() != null
          || row.isEmpty()
          || row.stream().anyMatch(Card::isHidden)) {
        continue;
      }
      Measured board = last.get(player);
      if (board == null || !board.row().equals(row)) {
        board = new Measured(row, fewestSteps(goal, row.stream().mapToInt(Card::value).toArray()));
        last.put(player, board);
      }
      notes.put(player, note(board.nearest()));
      tense |= board.nearest().edits().size() <= 1;
    }
    return new GameView.Aid(notes, tense);
  }

  private static String note(NearestRow nearest) {
    String values = nearest.row().stream().map(String::valueOf).collect(Collectors.joining("  "));
    return switch (nearest.edits().size()) {
      case 0 -> "★ " + values + " ★";
      case 1 -> "★ 1 step from  " + values;
      default -> nearest.edits().size() + " steps from  " + values;
    };
  }

  /** A player counts cards, so every edit is one step, whatever it costs the computer. */
  private static NearestRow fewestSteps(GoalRows goal, int[] values) {
    NearestRow cheapest = NearestRow.of(goal, values);
    NearestRow shortest = NearestRow.of(new GoalRows(goal.rows(), 1, 1, 1, 1), values);
    return shortest.edits().size() < cheapest.edits().size() ? shortest : cheapest;
  }
}
