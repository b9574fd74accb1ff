package quint.ai;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import quint.engine.Player;
import quint.engine.Transcript;

class EasyTest {
  @Test
  void itNeverPlaysACardThatCanOnlyDiscardItself() {
    Transcript emptyBoards = Tables.position("player1: {hand: [prior, prior, pilgrim]}");

    assertThat(LongStream.range(0, 20))
        .allSatisfy(
            seed ->
                assertThat(
                        Tables.afterTurn(emptyBoards, new Computer(Level.EASY, seed))
                            .table()
                            .row(Player.PLAYER1))
                    .hasToString("[pilgrim]"));
  }
}
