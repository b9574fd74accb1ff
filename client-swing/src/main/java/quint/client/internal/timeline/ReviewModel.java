package quint.client.internal.timeline;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import quint.ai.internal.Review;
import quint.engine.Components;
import quint.engine.PlayerId;

/** A review from one player's side, and the turn of it that is being looked at. */
final class ReviewModel {
  /** A longer list would hide the moves that decided the game. */
  private static final int MOST_MISTAKES = 9;

  private final Review review;
  private final Components components;
  private final List<Review.Played> mistakes;
  private PlayerId side;
  private List<Review.Point> points;
  private int turn;

  ReviewModel(Review review, Components components, PlayerId side) {
    this.components = components;
    this.review = review;
    this.mistakes = review.costliest().stream().limit(MOST_MISTAKES).toList();
    this.side = side;
    this.points = review.chances(side);
    lookAt(mistakes.isEmpty() ? Integer.MAX_VALUE : mistakes.get(0).turn());
  }

  PlayerId side() {
    return side;
  }

  /** The chance of each player or team in an even game. */
  double evenChance() {
    return 1.0
        / Math.max(2, components.players().stream().map(components::team).distinct().count());
  }

  /** Goes on to the next player's side. */
  void turnAround() {
    side = components.players().get(side.number() % components.players().size());
    points = review.chances(side);
  }

  /** The side's chance of winning after each turn. Empty if nobody has made a move. */
  List<Review.Point> points() {
    return points;
  }

  /** The costliest first. */
  List<Review.Played> mistakes() {
    return mistakes;
  }

  /** Looks at the nearest turn in which a move was made. */
  void lookAt(int wanted) {
    turn =
        points.stream()
            .map(Review.Point::turn)
            .min(Comparator.comparingLong(each -> Math.abs((long) each - wanted)))
            .orElse(0);
  }

  void step(int by) {
    point()
        .map(points::indexOf)
        .ifPresent(
            index ->
                turn = points.get(Math.max(0, Math.min(index + by, points.size() - 1))).turn());
  }

  Optional<Review.Point> point() {
    return pointAt(turn);
  }

  Optional<Review.Point> pointAt(int number) {
    return points.stream().filter(point -> point.turn() == number).findFirst();
  }

  /** The costliest move of the turn that is looked at. */
  Optional<Review.Played> move() {
    return review.moves().stream()
        .filter(move -> move.turn() == turn)
        .max(Comparator.comparingDouble(Review.Played::cost));
  }
}
