package quint.ai.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import quint.ai.Tables;
import quint.engine.Dice;
import quint.engine.GoalRows;

class NearestRowTest {
  private static final GoalRows QUINTS = Tables.ABBEY.goalRows().orElseThrow();

  @Test
  void theExamplesOfTheRulesHold() {
    assertThat(NearestRow.of(QUINTS).distance()).isEqualTo(10);
    assertThat(NearestRow.of(QUINTS, 3, 4, 5, 6).distance()).isEqualTo(2);
    assertThat(NearestRow.of(QUINTS, 3, 4, 6, 6, 7).distance()).isEqualTo(1);
    assertThat(NearestRow.of(QUINTS, 5, 6, 7, 8, 9).distance()).isZero();
  }

  @Test
  void theEditsAreToldWithTheirCosts() {
    assertThat(NearestRow.of(QUINTS, 3, 4, 6, 6, 7).text())
        .isEqualTo("3 4 5 6 7: change the 6 in slot 3 to 5 (1)");
    assertThat(NearestRow.of(QUINTS, 9, 1, 2, 4, 5).text())
        .isEqualTo("1 2 3 4 5: remove the 9 in slot 1 (2), insert 3 after slot 3 (2)");
    assertThat(NearestRow.of(QUINTS, 1, 2, 3, 4, 5).text()).isEqualTo("1 2 3 4 5: complete");
  }

  @Test
  void aGoalSetsItsOwnRowsAndPrices() {
    GoalRows pair = new GoalRows(List.of(List.of(7, 7)), 5, 1, 2, 9);

    assertThat(NearestRow.of(pair, 1, 7, 8).edits())
        .containsExactly(new Edit.Delete(0, 1, 1), new Edit.Change(2, 8, 7, 2));
  }

  @Test
  void theEditsAlwaysReachTheRowAndAddUpToTheDistance() {
    Dice dice = new Dice(1);
    for (int trial = 0; trial < 2000; trial++) {
      int[] board = new int[dice.below(8)];
      Arrays.setAll(board, slot -> 1 + dice.below(9));
      NearestRow nearest = NearestRow.of(QUINTS, board);

      assertThat(edited(board, nearest.edits())).isEqualTo(nearest.row());
      assertThat(nearest.edits().stream().mapToInt(Edit::cost).sum()).isEqualTo(nearest.distance());
    }
  }

  private static List<Integer> edited(int[] board, List<Edit> edits) {
    List<Integer> values = new ArrayList<>(Arrays.stream(board).boxed().toList());
    for (int at = edits.size() - 1; at >= 0; at--) {
      Edit edit = edits.get(at);
      if (edit instanceof Edit.Insert insert) {
        values.add(insert.slot(), insert.value());
      } else if (edit instanceof Edit.Change change) {
        values.set(change.slot(), change.to());
      } else {
        values.remove(edit.slot());
      }
    }
    return values;
  }
}
