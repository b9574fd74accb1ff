package quint.client.internal.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import quint.ai.internal.Review;
import quint.client.internal.recording.RecordedGames;
import quint.engine.Components;
import quint.engine.PlayerId;

class ReviewModelTest {
  private static final Review.Played SLIP =
      new Review.Played(10, 2, PlayerId.PLAYER2, "slip", 0.3, "other", 0.1);
  private static final Review.Played BLUNDER =
      new Review.Played(20, 4, PlayerId.PLAYER1, "blunder", 0.25, "other", 0.5);
  private static final Review.Played REPLY =
      new Review.Played(24, 4, PlayerId.PLAYER2, "reply", 0.75, null, 0);

  private static final Components TWO = RecordedGames.pack("abbey").rules().components();

  private final ReviewModel model =
      new ReviewModel(
          new Review(
              List.of(
                  new Review.Played(0, 1, PlayerId.PLAYER1, "fine", 0.5, null, 0),
                  SLIP,
                  BLUNDER,
                  REPLY),
              List.of(
                  new Review.Point(1, 0.5), new Review.Point(2, 0.7), new Review.Point(4, 0.25))),
          TWO,
          PlayerId.PLAYER1);

  @Test
  void itOpensOnTheCostliestMove() {
    assertThat(model.mistakes()).containsExactly(BLUNDER, SLIP);
    assertThat(model.move()).contains(BLUNDER);
  }

  @Test
  void aStepSkipsATurnWithoutMoves() {
    model.step(-1);
    assertThat(model.move()).contains(SLIP);
  }

  @Test
  void theOtherSidesChanceIsTheRest() {
    model.turnAround();
    assertThat(model.point()).contains(new Review.Point(4, 0.75));
  }

  @Test
  void aGameWithoutMovesHasNothingToLookAt() {
    ReviewModel empty = new ReviewModel(new Review(List.of(), List.of()), TWO, PlayerId.PLAYER1);
    empty.step(1);
    assertThat(empty.move()).isEmpty();
  }
}
