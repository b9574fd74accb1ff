/** A pack as a print-and-play PDF. */
@NullMarked
package quint.studio.internal.print;

import org.jspecify.annotations.NullMarked;
