/** Puzzles, in the window. */
@NullMarked
package quint.client.puzzle;

import org.jspecify.annotations.NullMarked;
