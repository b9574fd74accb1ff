package quint.bots.internal.rating;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An entrant's Elo, where the field's mean is 0.
 *
 * @param margin half the width of its 95% interval
 */
public record Rating(double elo, double margin) {
  private static final double ELO_A_LOGIT = 400 / Math.log(10);
  private static final double Z = 1.959964;
  private static final int MOST_STEPS = 200;

  /**
   * Fits the Bradley-Terry model by Newton's method. The intervals come from how much the deals of
   * each pair really vary, which is less than single games would. Each pair is given half a deal
   * won and half a deal lost besides, so that a clean sweep has a finite rating and an interval.
   *
   * @param scores of the first index against the second
   */
  static List<Rating> fit(PairScore[][] scores) {
    int count = scores.length;
    double[] strength = new double[count];
    double[][] inverse = {};
    for (int step = 0; step < MOST_STEPS; step++) {
      double[] surplus = new double[count];
      double[][] curvature = new double[count][count];
      for (int one = 0; one < count; one++) {
        for (int other = 0; other < count; other++) {
          // Only differences are known. The 1s hold the mean at 0.
          curvature[one][other] += 1;
          if (one != other) {
            double deals = scores[one][other].deals() + 1.0;
            double expected = 1 / (1 + StrictMath.exp(strength[other] - strength[one]));
            surplus[one] += points(scores[one][other]) - deals * expected;
            curvature[one][one] += deals * expected * (1 - expected);
            curvature[one][other] -= deals * expected * (1 - expected);
          }
        }
      }
      inverse = invert(curvature);
      double[] change = Stream.of(inverse).mapToDouble(row -> dot(row, surplus)).toArray();
      double longest = Arrays.stream(change).map(Math::abs).max().orElse(0);
      Arrays.setAll(strength, at -> strength[at] + change[at] / Math.max(1, longest));
      if (longest < 1e-9) {
        break;
      }
    }
    List<Rating> ratings = new ArrayList<>();
    for (double[] pull : inverse) {
      ratings.add(
          new Rating(
              strength[ratings.size()] * ELO_A_LOGIT,
              Z * Math.sqrt(variance(pull, scores)) * ELO_A_LOGIT));
    }
    return ratings;
  }

  private static double points(PairScore score) {
    return score.share() * score.deals() + 0.5;
  }

  /** {@code pull} is how far one point for each entrant would move this strength. */
  private static double variance(double[] pull, PairScore[][] scores) {
    double variance = 0;
    for (int one = 0; one < scores.length; one++) {
      for (int other = 0; other < one; other++) {
        PairScore score = scores[one][other];
        double spread = score.squares() + 0.5 - points(score) * points(score) / (score.deals() + 1);
        variance += spread * (pull[one] - pull[other]) * (pull[one] - pull[other]);
      }
    }
    return variance;
  }

  private static double dot(double[] one, double[] other) {
    return IntStream.range(0, one.length).mapToDouble(at -> one[at] * other[at]).sum();
  }

  /** Gauss-Jordan in place. The matrix is positive definite, so no rows need swapping. */
  private static double[][] invert(double[][] matrix) {
    for (int at = 0; at < matrix.length; at++) {
      double[] pivotRow = matrix[at];
      double pivot = pivotRow[at];
      pivotRow[at] = 1;
      Arrays.setAll(pivotRow, column -> pivotRow[column] / pivot);
      for (int other = 0; other < matrix.length; other++) {
        if (other != at) {
          double[] row = matrix[other];
          double factor = row[at];
          row[at] = 0;
          Arrays.setAll(row, column -> row[column] - factor * pivotRow[column]);
        }
      }
    }
    return matrix;
  }
}
