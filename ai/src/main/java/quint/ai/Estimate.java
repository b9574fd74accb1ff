package quint.ai;

/**
 * What a search made of a move.
 *
 * @param chance of winning, from 0 to 1. A draw is shared out among the sides, and a game that was
 *     cut short goes by the distances
 * @param games how many imagined games that rests on: the effort spent on the move
 */
public record Estimate(double chance, int games) {}
