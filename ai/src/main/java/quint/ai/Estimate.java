package quint.ai;

import java.util.Locale;
import java.util.OptionalDouble;

/**
 * What a computer player expects of a move, if everybody plays as well as it does.
 *
 * @param chance of winning, from 0 to 1. A draw is shared out among the sides
 * @param games how many imagined games that rests on: the effort spent on the move
 * @param margin how far off the chance may be, by the luck of those games and by its judgement
 * @param turns how many more turns of its own it played in each, at most
 * @param ended how many of them came to an end. The others were judged as they stood
 * @param lead in a game with scores, by how much it expects to beat the others' mean score as the
 *     deal ends
 */
public record Estimate(
    double chance, int games, double margin, int turns, int ended, OptionalDouble lead) {
  /** An estimate from games that were all played to their end. */
  public Estimate(double chance, int games) {
    this(chance, games, Math.min(1, 1 / Math.sqrt(games)), 0, games, OptionalDouble.empty());
  }

  /** Such as "57% ± 6". */
  public String chanceText() {
    return Math.round(chance * 100) + "% ± " + (long) Math.ceil(margin * 100);
  }

  /**
   * What the chance rests on, such as "128 imagined games, 2 turns on; 31 ended, and the rest were
   * judged".
   */
  public String basis() {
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
