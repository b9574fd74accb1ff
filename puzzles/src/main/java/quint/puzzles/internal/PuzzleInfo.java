package quint.puzzles.internal;

/**
 * What a puzzle says about itself. Text that is unknown is empty, and a number is 0. The title and
 * the note are an author's, so show them as plain text.
 *
 * @param note a line to read before starting
 * @param difficulty ten for each tenfold growth of the search that proves it, and ten for each turn
 *     in which the classic player's best-scored moves all fail
 * @param code gives the same puzzle again: see {@link Generator#withCode}
 */
public record PuzzleInfo(String title, String note, int tier, int difficulty, String code) {}
