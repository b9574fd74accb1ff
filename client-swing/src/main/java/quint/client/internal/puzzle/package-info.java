/** Puzzles, in the window. */
@NullMarked
package quint.client.internal.puzzle;

import org.jspecify.annotations.NullMarked;
