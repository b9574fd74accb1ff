package quint.ai.internal.reasons;

import java.util.Locale;
import quint.ai.Estimate;

/** Puts an {@link Estimate} into words. */
public final class EstimateWords {
  private EstimateWords() {}

  /** Such as "57% ± 6". */
  public static String chance(Estimate estimate) {
    return Math.round(estimate.chance() * 100) + "% ± " + (long) Math.ceil(estimate.margin() * 100);
  }

  /** What the chance rests on, such as "128 imagined games, played to the end". */
  public static String basis(Estimate estimate) {
    int games = estimate.games();
    int ended = estimate.ended();
    int turns = estimate.turns();
    String played = String.format(Locale.ROOT, "%,d imagined game%s", games, games == 1 ? "" : "s");
    if (ended == games) {
      return played + ", played to the end";
    }
    String depth = turns == 0 ? "within this turn" : "up to " + turns + " of its turns on";
    return played
        + (ended == 0
            ? ", judged "
            : String.format(Locale.ROOT, ": %,d ended, and the rest were judged ", ended))
        + depth;
  }
}
