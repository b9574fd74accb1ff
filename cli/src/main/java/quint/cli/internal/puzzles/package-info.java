/** The commands that set and solve puzzles. */
@NullMarked
package quint.cli.internal.puzzles;

import org.jspecify.annotations.NullMarked;
