package quint.ai.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static quint.ai.Tables.position;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quint.ai.Level;
import quint.ai.Series;
import quint.ai.Tables;
import quint.engine.PlayerId;
import quint.engine.Transcript;
import quint.engine.text.Narrator;

class ReviewTest {
  private static Review review(Transcript game, double effort) {
    return Review.of(
        game, PlayerId.PLAYER1, new Narrator().addressing(PlayerId.PLAYER1), effort, share -> {});
  }

  @Test
  void aMissedWinIsAMoment() {
    // Pilgrim goes to the left end, not the right.
    Review review = review(position(Tables.WIN_IN_ONE).answered(0).answered(0), 0.05);

    assertThat(review.moments())
        .singleElement()
        .satisfies(
            moment -> {
              assertThat(moment.played().text()).startsWith("Play Pilgrim left of");
              assertThat(moment.better().text()).startsWith("Play Pilgrim right of");
              assertThat(moment.better().chance()).isEqualTo(1);
              assertThat(moment.reason()).isEqualTo("The better move wins the game on the spot.");
            });
  }

  @Test
  void aThreatThatWasLeftStandingIsTheReason() {
    Transcript careless =
        position(
            """
        player1: {board: [novice, novice], hand: [pilgrim, prior]}
        player2: {board: [bellringer, cellarer, pilgrim, almoner], discard: [novice, novice], hand: [abbot, scribe, prior]}
        answers: [pilgrim, slot 1]
        """);

    assertThat(review(careless, 0.1).moments())
        .singleElement()
        .extracting(Review.Moment::reason)
        .asString()
        .startsWith("Your move loses at once if Player 2 holds Gardener (4");
  }

  @Test
  void aMoveThatIsHalfMadeIsNotJudged() {
    assertThat(review(position(Tables.WIN_IN_ONE).answered(0), 0.1).graph()).isEmpty();
  }

  @Test
  void theGraphFallsAtEachMomentByItsCostAndEndsAtTheResult() {
    Transcript game =
        new Series(Tables.ABBEY, Level.RANDOM, Level.CLASSIC, 3).pairing(0).play(Tables.ABBEY);
    List<Double> progress = new ArrayList<>();

    Review review = Review.of(game, PlayerId.PLAYER1, new Narrator(), 0.05, progress::add);

    List<Review.Point> graph = review.graph();
    assertThat(review.moments()).hasSize(Review.MOST_MOMENTS).map(Review.Moment::at).isSorted();
    assertThat(IntStream.range(0, graph.size()).filter(at -> review.fallingTo(at).isPresent()))
        .hasSize(Review.MOST_MOMENTS)
        .allSatisfy(
            at ->
                assertThat(graph.get(at - 1).chance() - graph.get(at).chance())
                    .isPositive()
                    .isEqualTo(review.fallingTo(at).orElseThrow().cost()));
    assertThat(graph.get(graph.size() - 1).chance()).isZero();
    assertThat(progress).isSorted().endsWith(1.0);
  }
}
