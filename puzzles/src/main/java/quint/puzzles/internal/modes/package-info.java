/** The ways to play puzzles, which the window and the terminal share. */
@NullMarked
package quint.puzzles.internal.modes;

import org.jspecify.annotations.NullMarked;
