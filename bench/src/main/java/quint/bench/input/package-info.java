/** Large and hostile files, each given to a new {@code quint} process in a 256 MB heap. */
@NullMarked
package quint.bench.input;

import org.jspecify.annotations.NullMarked;
