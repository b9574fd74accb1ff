/**
 * Generates, solves and grades puzzles: tables from which player 1 can force a win in a few turns
 * while the opponent takes none. Start from {@link quint.puzzles.Generator} or {@link
 * quint.puzzles.Solver}.
 */
@NullMarked
package quint.puzzles;

import org.jspecify.annotations.NullMarked;
