/** Prints puzzles as a booklet. */
@NullMarked
package quint.studio.internal.booklet;

import org.jspecify.annotations.NullMarked;
