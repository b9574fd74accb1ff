/** Benchmarks and baselines; not shipped. */
@NullMarked
package quint.bench;

import org.jspecify.annotations.NullMarked;
