package quint.ai.internal.reasons;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import quint.ai.Estimate;

/**
 * Two moves, played on in the same imagined deals. The margins are for the luck of those deals.
 *
 * @param verdict on the first move. In a game with scores, it counts the lead too
 * @param chance how much likelier the first is to win than the second
 * @param lead in a game with scores, how many points further ahead it ends the deal
 * @param factors how the first move's table differs from the second's, the weightiest first
 */
public record MoveComparison(
    Verdict verdict,
    Estimate first,
    Estimate second,
    Gap chance,
    @Nullable Gap lead,
    List<Factor> factors) {
  /** A tie is a difference within the margin. */
  public enum Verdict {
    BETTER,
    TIED,
    WORSE;

    public static Verdict of(Sample gap) {
      return Math.abs(gap.mean()) <= gap.margin() ? TIED : gap.mean() > 0 ? BETTER : WORSE;
    }
  }

  /** A difference, which may be off by its margin. */
  public record Gap(double size, double margin) {
    public static Gap of(Sample sample) {
      return new Gap(sample.mean(), sample.margin());
    }

    private String text(int scale) {
      return String.format(
          Locale.ROOT, "%+.1f ± %.1f", scale * size, Math.ceil(scale * margin * 10) / 10);
    }
  }

  /** The verdict and its figures, about the first move. */
  public String text() {
    String opening =
        switch (verdict) {
          case BETTER -> "It is better";
          case WORSE -> "It is worse";
          case TIED -> "They are tied, within the margin";
        };
    return opening
        + ": it wins "
        + Phrasing.percent(first.chance())
        + " to the other's "
        + Phrasing.percent(second.chance())
        + " ("
        + chance.text(100)
        + ")"
        + (lead == null
            ? ""
            : ", and its lead after the deal differs by " + lead.text(1) + " points")
        + ".";
  }

  /** What it rests on, in words. */
  public String basis() {
    return "Both were tried in the same deals; the first in "
        + EstimateWords.basis(first)
        + ". The margin is for luck, not for errors of judgement.";
  }
}
