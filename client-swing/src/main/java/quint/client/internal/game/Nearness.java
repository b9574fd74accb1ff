package quint.client.internal.game;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import quint.ai.internal.NearestRow;
import quint.engine.Card;
import quint.engine.GoalRows;
import quint.engine.Player;
import quint.engine.Rules;
import quint.engine.Table;

/** How near the players are to the goal: for the aid beside each board, and for the music. */
record Nearness(Map<Player, String> notes, boolean tense) {
  /** From a table as the viewer sees it. */
  static Nearness of(Rules rules, Table seen) {
    Map<Player, String> notes = new EnumMap<>(Player.class);
    boolean tense = false;
    for (Player player : Player.values()) {
      NearestRow nearest =
          rules
              .goalRows()
              .map(goal -> fewestSteps(goal, rules.boardValues(seen, player)))
              .orElse(null);
      List<Card> row = seen.row(player);
      if (nearest != null
          && seen.winner() == null
          && !row.isEmpty()
          && row.stream().noneMatch(Card::isHidden)) {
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
    return new Nearness(notes, tense);
  }

  /** A player counts cards, so every edit is one step, whatever it costs the computer. */
  private static NearestRow fewestSteps(GoalRows goal, int[] values) {
    NearestRow cheapest = NearestRow.of(goal, values);
    NearestRow shortest = NearestRow.of(new GoalRows(goal.rows(), 1, 1, 1, 1), values);
    return shortest.edits().size() < cheapest.edits().size() ? shortest : cheapest;
  }
}
