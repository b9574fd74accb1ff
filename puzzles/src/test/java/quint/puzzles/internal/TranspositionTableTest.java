package quint.puzzles.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import quint.engine.Dice;

class TranspositionTableTest {
  @Test
  void itKeepsEachVerdictAsItGrowsAndTakesNoMoreOnceFull() {
    TranspositionTable table = new TranspositionTable();
    long count = 0;
    for (; !table.isFull(); count++) {
      table.put(Dice.key(1, count), count % 3 == 0);
    }
    table.put(Dice.key(1, count), true);
    assertThat(count).isEqualTo(1 << 21);
    assertThat(table.get(Dice.key(1, count))).isNull();
    assertThat(LongStream.range(0, 5_000))
        .allMatch(at -> table.get(Dice.key(1, at)) == (at % 3 == 0));
  }
}
