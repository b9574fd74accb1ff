package quint.presenter.internal;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import quint.ai.internal.NearestRow;
import quint.engine.Card;
import quint.engine.GoalRows;
import quint.engine.Player;
import quint.engine.Zone;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.TableSnapshot;

/** Works out how near each board that is in sight is to a winning row. */
final class GoalAid {
  static final GameView.Aid NONE = new GameView.Aid(Map.of(), false);

  private GoalAid() {}

  static GameView.Aid of(GoalRows goal, TableSnapshot table) {
    Map<Player, String> notes = new EnumMap<>(Player.class);
    boolean tense = false;
    for (Player player : Player.values()) {
      List<Card> row = table.cards(player, Zone.BOARD);
      if (table.winner() == null && !row.isEmpty() && row.stream().noneMatch(Card::isHidden)) {
        NearestRow nearest = fewestSteps(goal, row.stream().mapToInt(Card::value).toArray());
        int steps = nearest.edits().size();
        String values =
            nearest.row().stream().map(String::valueOf).collect(Collectors.joining("  "));
        notes.put(
            player,
            switch (steps) {
              case 0 -> "★ " + values + " ★";
              case 1 -> "★ 1 step from  " + values;
              default -> steps + " steps from  " + values;
            });
        tense |= steps <= 1;
      }
    }
    return new GameView.Aid(notes, tense);
  }

  /** A player counts cards, so every edit is one step, whatever it costs the computer. */
  private static NearestRow fewestSteps(GoalRows goal, int[] values) {
    NearestRow cheapest = NearestRow.of(goal, values);
    NearestRow shortest = NearestRow.of(new GoalRows(goal.rows(), 1, 1, 1, 1), values);
    return shortest.edits().size() < cheapest.edits().size() ? shortest : cheapest;
  }
}
