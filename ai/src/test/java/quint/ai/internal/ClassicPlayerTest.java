package quint.ai.internal;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static quint.ai.Tables.position;
import static quint.ai.Tables.spelled;

import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import quint.ai.Computer;
import quint.ai.Explanation;
import quint.ai.Level;
import quint.ai.Move;
import quint.ai.Series;
import quint.ai.Tables;
import quint.ai.Tally;
import quint.engine.Game;
import quint.engine.Player;
import quint.engine.Transcript;
import quint.engine.Winner;

class ClassicPlayerTest {
  @Test
  void waysThatEndWithTheSameBoardsAndHandAreOneMove() {
    Transcript twins = position("player1: {board: [pilgrim], hand: [pilgrim, pilgrim]}");

    assertThat(explain(twins, 0).moves()).hasSize(1);
  }

  @Test
  void waysThatEndWithAnotherHandAreNot() {
    Transcript recall = position("player1: {hand: [cellarer], discard: [prior, abbot, abbot]}");

    assertThat(explain(recall, 0).moves()).hasSize(2);
  }

  @Test
  void itPicksEvenlyAmongTheBestThreeWithTiesInRandomOrder() {
    // Every slot for the Pilgrim leaves this board as far from a quint as the others.
    Transcript flat =
        position("player1: {board: [abbot=5, prior=5, scribe=5, novice=5], hand: [pilgrim]}");

    assertThat(explain(flat, 0).moves()).hasSize(5).filteredOn(Move::inPool).hasSize(3);
    assertThat(picks(flat, 1000).values()).hasSize(5).allMatch(n -> n > 150 && n < 250);
  }

  @Test
  void itNeverPicksAMoveMoreThanOneBelowTheBest() {
    Transcript gap = position("player1: {board: [cellarer, almoner], hand: [pilgrim]}");

    assertThat(explain(gap, 0).moves()).extracting(Move::score).containsExactly(6, 4, 4);
    assertThat(picks(gap, 50)).containsOnlyKeys(List.of(List.of("cellarer", "pilgrim", "almoner")));
  }

  @Test
  void itRanksALossBelowEverything() {
    Transcript threat =
        position(
            """
            player1: {board: [scribe], hand: [pilgrim, prior]}
            player2: {board: [novice, gardener, bellringer, cellarer, pilgrim]}
            """);
    List<Move> moves = explain(threat, 0).moves();

    assertThat(moves.get(moves.size() - 1).score()).isEqualTo(Move.LOSS);
    assertThat(moves).filteredOn(Move::inPool).allMatch(move -> move.outcome().winner() == null);
  }

  @Test
  void itExpectsTheOpponentsBestChoice() {
    Transcript almoner =
        position(
            """
            player1: {board: [pilgrim], hand: [almoner]}
            player2: {board: [novice, gardener, abbot, bellringer]}
            """);

    assertThat(explain(almoner, 0).pick().text())
        .contains("Abbot")
        .endsWith("(if the opponent chooses best)");
    assertThat(explain(almoner, 0).moves())
        .allMatch(
            move ->
                spelled(move.outcome().player2())
                    .equals(List.of("novice", "gardener", "bellringer")));
  }

  @Test
  void inTheOpponentsTurnItTakesItsBestScoreAtRandomAmongTies() {
    Transcript asked =
        position(
            """
            player1: {hand: [almoner]}
            player2: {board: [novice, gardener, bellringer, prior, abbot]}
            """);

    assertThat(
            LongStream.range(0, 40)
                .mapToObj(seed -> Tables.afterTurn(asked, new Computer(Level.CLASSIC, seed)))
                .map(after -> spelled(after.table().row(Player.PLAYER2)))
                .distinct())
        .containsExactlyInAnyOrder(
            List.of("novice", "gardener", "bellringer", "prior"),
            List.of("novice", "gardener", "bellringer", "abbot"));
  }

  @Test
  void abbeysWidestTurnIsWellWithinTheBudget() {
    Game widest =
        position(
                """
                player1: {board: [scribe, prior], hand: [novice, novice, abbot]}
                player2: {board: [gardener, bellringer, cellarer, pilgrim, almoner]}
                """)
            .game();
    MoveGenerator generator = new MoveGenerator(Evaluator.distanceDifference(Tables.ABBEY));

    assertThat(
            generator
                .generate(
                    widest,
                    MoveGenerator.USUAL_BUDGET / 2,
                    new BestLines(1, Equivalence.WHOLE_TABLE, 0))
                .isComplete())
        .isTrue();
  }

  @Test
  void itBeatsRandomAnswersNearlyAlways() {
    Tally tally = new Series(Tables.ABBEY, Level.CLASSIC, Level.RANDOM, 1).play(0, 400);

    assertThat(tally.aWins()).isGreaterThanOrEqualTo(390);
  }

  @Test
  @Tag("slow")
  void itsMatchesAgreeWithAnIndependentImplementation() {
    Tally mirror =
        new Series(Tables.ABBEY, Level.CLASSIC, Level.CLASSIC, 1).threads(2).play(0, 10_000);
    Tally lopsided =
        new Series(Tables.ABBEY, Level.CLASSIC, Level.RANDOM, 1).threads(2).play(0, 4_000);

    assertThat((double) mirror.firstPlayerWins() / (10_000 - mirror.draws())).isBetween(0.50, 0.54);
    assertThat(mirror.draws()).isBetween(35L, 90L);
    assertThat(mirror.percentileTurns(10)).isBetween(12, 14);
    assertThat(mirror.medianTurns()).isBetween(21, 23);
    assertThat(mirror.percentileTurns(90)).isBetween(39, 42);
    assertThat(lopsided.aWins() / 4_000.0).isGreaterThan(0.98);
  }

  @Test
  void itTakesAWin() {
    assertThat(LongStream.range(0, 20))
        .allMatch(
            seed ->
                Tables.afterTurn(position(Tables.WIN_IN_ONE), new Computer(Level.CLASSIC, seed))
                        .table()
                        .winner()
                    == Winner.PLAYER1);
  }

  private static Explanation explain(Transcript position, long seed) {
    return Explanation.of(position, new Computer(Level.CLASSIC, seed));
  }

  private static Map<List<String>, Long> picks(Transcript position, int seeds) {
    return LongStream.range(0, seeds)
        .mapToObj(seed -> Tables.afterTurn(position, new Computer(Level.CLASSIC, seed)))
        .collect(groupingBy(after -> spelled(after.table().row(Player.PLAYER1)), counting()));
  }
}
