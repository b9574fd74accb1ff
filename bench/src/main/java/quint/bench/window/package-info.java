/** Measures the window, and takes the documentation's pictures of it. */
@NullMarked
package quint.bench.window;

import org.jspecify.annotations.NullMarked;
