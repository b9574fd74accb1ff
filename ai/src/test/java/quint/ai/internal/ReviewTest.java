package quint.ai.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static quint.ai.Tables.position;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import quint.ai.Computer;
import quint.ai.Level;
import quint.ai.Series;
import quint.ai.Tables;
import quint.engine.PlayerId;
import quint.engine.Transcript;
import quint.engine.text.Narrator;

class ReviewTest {
  @Test
  void aMissedWinIsTheCostliestMove() {
    // Pilgrim goes to the left end, not the right.
    Transcript missed = position(Tables.WIN_IN_ONE).answered(0).answered(0);
    Review review = Review.of(missed, new Narrator(), 0.1, share -> {});

    assertThat(review.costliest()).hasSize(1);
    Review.Played blunder = review.costliest().get(0);
    assertThat(blunder.text()).startsWith("Play Pilgrim");
    assertThat(blunder.better()).startsWith("Play Pilgrim").isNotEqualTo(blunder.text());
    assertThat(blunder.chance() + blunder.cost()).isCloseTo(1, within(1e-9));
  }

  @Test
  void theGraphSeesTheHandThatThePlayerCouldNot() {
    Transcript doomed =
        position(
                """
                player1: {board: [prior], hand: [pilgrim]}
                player2: {board: [novice, gardener, bellringer, cellarer], hand: [pilgrim]}
                """)
            .answered(0);
    Review review = Review.of(doomed, new Narrator(), 0.1, share -> {});

    assertThat(review.moves().get(0).chance()).isGreaterThan(0.1);
    assertThat(review.chances(PlayerId.PLAYER2)).containsExactly(new Review.Point(1, 1));
  }

  @Test
  void aMoveThatIsHalfMadeIsNotJudged() {
    Transcript begun = position(Tables.WIN_IN_ONE).answered(0);

    assertThat(Review.of(begun, new Narrator(), 0.1, share -> {}).moves()).isEmpty();
  }

  @Test
  void theGraphHasAPointForEachTurnAndEndsAtTheResult() {
    Transcript game =
        new Series(Tables.ABBEY, Level.CLASSIC, Level.RANDOM, 3).pairing(0).play(Tables.ABBEY);
    List<Double> progress = new ArrayList<>();
    Review review = Review.of(game, new Narrator(), Computer.MIN_EFFORT, progress::add);
    List<Review.Point> graph = review.chances(PlayerId.PLAYER1);

    assertThat(graph)
        .extracting(Review.Point::turn)
        .isEqualTo(game.decisions().stream().map(Transcript.Decision::turn).distinct().toList());
    assertThat(graph).allMatch(point -> point.chance() >= 0 && point.chance() <= 1);
    assertThat(graph.get(graph.size() - 1).chance()).isEqualTo(1);
    assertThat(progress).isSorted().endsWith(1.0);
  }
}
