/** Prints puzzles as a booklet. */
@NullMarked
package quint.studio.booklet;

import org.jspecify.annotations.NullMarked;
