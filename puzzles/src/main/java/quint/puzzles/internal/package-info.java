/**
 * Generates, solves and grades puzzles: tables from which player 1 can force a win in a few turns
 * while the opponent takes none. Start from {@link quint.puzzles.internal.Generator} or {@link
 * quint.puzzles.internal.Solver}.
 */
@NullMarked
package quint.puzzles.internal;

import org.jspecify.annotations.NullMarked;
