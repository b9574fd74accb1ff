package quint.ai.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static quint.ai.Tables.ABBEY;
import static quint.ai.Tables.position;

import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.ai.Computer;
import quint.ai.Estimate;
import quint.ai.Explanation;
import quint.ai.Level;
import quint.ai.Series;
import quint.ai.Tables;
import quint.engine.Strategy;
import quint.engine.Transcript;
import quint.engine.View;

class HalvingSearchTest {
  private static final View MIDGAME =
      Tables.asked(
          position(
              """
              player1: {board: [cellarer, almoner], hand: [gardener, abbot, scribe]}
              player2: {board: [novice, gardener, prior]}
              """));

  @Test
  void oneThreadOrManyGiveTheSameEstimates() {
    Computer expert = new Computer(Level.EXPERT, 4, 0.2);

    assertThat(
            new Plan(Strategies.selector(expert, ABBEY, true), MIDGAME, 4, false)
                .choice.estimates())
        .isNotEmpty()
        .isEqualTo(
            new Plan(Strategies.selector(expert, ABBEY, false), MIDGAME, 4, false)
                .choice.estimates());
  }

  @Test
  void moreEffortImaginesMoreGames() {
    assertThat(games(0.4)).isGreaterThan(games(0.1) * 3 / 2);
  }

  @Test
  void anInterruptCancelsItAndLeavesItUsable() {
    Computer expert = new Computer(Level.EXPERT, 4, 0.1);
    Strategy strategy = expert.strategy();

    Thread.currentThread().interrupt();
    assertThatThrownBy(() -> strategy.choose(MIDGAME)).isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(strategy.choose(MIDGAME)).isEqualTo(expert.strategy().choose(MIDGAME));
  }

  @Test
  void itKeepsTheCardThatWinsNextTurn() {
    // Cellarer must fetch a card, all of which score alike; only Pilgrim completes the row.
    Transcript fetch =
        position(
            """
            player1:
              board: [novice, gardener, bellringer]
              hand: [cellarer]
              discard: [almoner, pilgrim, prior]
            player2: {hand: []}
            """);

    assertThat(Explanation.of(fetch, new Computer(Level.EXPERT, 1)).pick().text())
        .contains("Pilgrim");
  }

  @Test
  void itRemembersACardThatWentFromSightIntoTheOtherHand() {
    // Player 2 lays Cellarer at the right, and takes back the Pilgrim that completes the row.
    Transcript warned =
        position(
                """
                active: player2
                player1: {hand: [pilgrim, prior]}
                player2: {board: [novice, gardener, bellringer], hand: [cellarer], discard: [pilgrim]}
                """)
            .answered(3);

    assertThat(Explanation.of(warned, new Computer(Level.EXPERT, 1, 0.2)).moves())
        .filteredOn(move -> move.text().equals("Play Pilgrim"))
        .singleElement()
        .matches(move -> move.estimate().chance() < 0.01, "is seen to lose in every game");
  }

  @Test
  void anEffortOutOfRangeIsRefused() {
    assertThatThrownBy(() -> new Computer(Level.EXPERT, 1, Double.NaN))
        .hasMessageContaining("0.01 to 1000");
    assertThatThrownBy(() -> new Computer(Level.EXPERT, 1, 0)).hasMessageContaining("0.01 to 1000");
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({"EASY, RANDOM", "CLASSIC, EASY", "HARD, CLASSIC", "EXPERT, HARD"})
  void eachLevelBeatsTheOneBelow(Level higher, Level lower) {
    assertThat(new Series(ABBEY, higher, lower, 1).threads(2).play(0, 100).aWins())
        .isGreaterThan(60);
  }

  private static int games(double effort) {
    MoveSelector selector =
        Strategies.selector(new Computer(Level.EXPERT, 4, effort), ABBEY, false);
    return new Plan(selector, MIDGAME, 4, false)
        .choice.estimates().stream().mapToInt(Estimate::games).sum();
  }
}
