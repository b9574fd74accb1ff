/** The ways to play puzzles, which the window and the terminal share. Not part of the API. */
@NullMarked
package quint.puzzles.internal.modes;

import org.jspecify.annotations.NullMarked;
