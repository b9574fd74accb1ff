package quint.presenter.internal.view;

import quint.puzzles.internal.PuzzleInfo;

/**
 * How a puzzle and its mode stand.
 *
 * @param mode such as "Race"
 * @param standing such as "4 solved, best 9", or empty
 * @param task such as "Win in 2 turns", and later "Last turn"
 * @param clock such as "2:05", or empty if the mode is not against the clock
 */
public record PuzzleStatus(
    String mode, String standing, String task, String clock, PuzzleInfo info) {}
