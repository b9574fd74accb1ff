/** A computer player's decision made again, as the window and the terminal both look into it. */
@NullMarked
package quint.studio.internal.inspect;

import org.jspecify.annotations.NullMarked;
