package quint.ai;

/**
 * What a search made of a move.
 *
 * @param chance of winning, from 0 to 1, with a draw as half
 * @param games how many imagined games that rests on: the effort spent on the move
 */
public record Estimate(double chance, int games) {}
