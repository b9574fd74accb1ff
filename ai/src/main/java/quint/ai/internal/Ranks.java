package quint.ai.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import quint.ai.Estimate;

/** Ranks the lines of a choice, so that those which its player can't tell apart share a rank. */
final class Ranks {
  private static final double LEAST_GAP = 0.005;

  private Ranks() {}

  /** From 1, in the lines' order. Each is compared with the first of the rank above it. */
  static List<Integer> of(MoveChoice choice, Evaluator evaluator) {
    List<Integer> ranks = new ArrayList<>();
    int first = 0;
    for (int at = 0; at < choice.lines().size(); at++) {
      first = areTied(choice, first, at, evaluator) ? first : at;
      ranks.add(first + 1);
    }
    return ranks;
  }

  /** A sentence after a space, or nothing if the pick has its rank to itself. */
  static String tiesOfThePick(MoveChoice choice, List<Integer> ranks) {
    int pick = choice.lines().indexOf(choice.pick());
    int others = Collections.frequency(ranks, ranks.get(pick)) - 1;
    return others == 0
        ? ""
        : " The pick is tied with "
            + (others == 1 ? "one other move" : others + " other moves")
            + (pick < choice.estimates().size() ? ", within the luck of the imagined games." : ".");
  }

  /**
   * The rest of a margin is the judgement's error, which is much the same for two moves in one
   * position.
   */
  private static double luck(Estimate estimate) {
    double judged = estimate.ended() == estimate.games() ? 0 : Candidate.ERROR_OF_JUDGEMENT;
    return Math.sqrt(Math.max(0, estimate.margin() * estimate.margin() - judged * judged));
  }

  private static boolean areTied(MoveChoice choice, int first, int later, Evaluator evaluator) {
    List<Estimate> estimates = choice.estimates();
    if (later < estimates.size() && evaluator instanceof LearnedEvaluator learned) {
      Estimate one = estimates.get(first);
      Estimate other = estimates.get(later);
      double lead = (one.lead().orElse(0) - other.lead().orElse(0)) / learned.inPoints(1).orElse(1);
      double gap = learned.worth(new Prospect(one.chance() - other.chance(), lead));
      return Math.abs(gap) <= Math.max(LEAST_GAP, Math.max(luck(one), luck(other)));
    }
    // A sure win is the only line that is tried.
    boolean isComparable =
        first >= estimates.size()
            || choice.lines().get(first).wins() && estimates.get(first).chance() == 1;
    return isComparable && choice.lines().get(first).score == choice.lines().get(later).score;
  }
}
