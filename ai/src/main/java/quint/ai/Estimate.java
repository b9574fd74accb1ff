package quint.ai;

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
}
