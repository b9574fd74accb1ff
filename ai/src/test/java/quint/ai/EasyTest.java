package quint.ai;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import quint.engine.Player;
import quint.engine.Transcript;

class EasyTest {
  /**
   * Many cards must be aimed at somebody, so minding only its own goal does not keep it off the
   * other board.
   */
  @Test
  void itsDescriptionOwnsUpToHittingTheOtherBoard() {
    Transcript start = Tables.position("player1: {hand: [prior]}\nplayer2: {board: [pilgrim]}");

    assertThat(LongStream.range(0, 20))
        .anySatisfy(
            seed ->
                assertThat(
                        Tables.afterTurn(start, new Computer(Level.EASY, seed))
                            .table()
                            .row(Player.PLAYER2))
                    .isEmpty());
    assertThat(Level.EASY.description()).contains("may hit your cards");
  }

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
