/** A pack as a print-and-play PDF. */
@NullMarked
package quint.studio.print;

import org.jspecify.annotations.NullMarked;
