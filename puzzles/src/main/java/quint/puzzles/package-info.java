/** Generates, solves and grades puzzles. */
@NullMarked
package quint.puzzles;

import org.jspecify.annotations.NullMarked;
