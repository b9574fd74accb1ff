package quint.net.internal;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import quint.engine.PlayerId;
import quint.engine.Result;

/**
 * How a session's rounds have come out for this side. Each side counts for itself, so nothing is
 * sent.
 */
public record MatchScore(int won, int lost, int drawn) {
  static final MatchScore NONE = new MatchScore(0, 0, 0);

  private static final Pattern SAVED = Pattern.compile("(\\d{1,9})-(\\d{1,9})-(\\d{1,9})");

  /**
   * Reads {@link #toSave}. Anything else, as from a release that kept no score, starts it afresh.
   */
  static MatchScore read(String saved) {
    Matcher numbers = SAVED.matcher(saved);
    return numbers.matches()
        ? new MatchScore(
            Integer.parseInt(numbers.group(1)),
            Integer.parseInt(numbers.group(2)),
            Integer.parseInt(numbers.group(3)))
        : NONE;
  }

  /** The score with one more round, unless that has no result. */
  public MatchScore after(@Nullable Result result, PlayerId seat) {
    if (result == null) {
      return this;
    } else if (result.isDraw()) {
      return new MatchScore(won, lost, drawn + 1);
    }
    return result.isWonBy(seat)
        ? new MatchScore(won + 1, lost, drawn)
        : new MatchScore(won, lost + 1, drawn);
  }

  /** Such as "You lead Ann 2–1.", or empty before the first result. */
  public String text(String opponent) {
    if (equals(NONE)) {
      return "";
    }
    String who =
        won > lost
            ? "You lead " + opponent
            : won < lost ? opponent + " leads you" : "You and " + opponent + " are level at";
    return who
        + " "
        + Math.max(won, lost)
        + "–"
        + Math.min(won, lost)
        + (drawn == 0 ? "." : ", with " + drawn + " drawn.");
  }

  String toSave() {
    return equals(NONE) ? "" : won + "-" + lost + "-" + drawn;
  }
}
