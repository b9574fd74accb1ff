/** The engine against the plain baseline, measured with JMH in one run. */
@NullMarked
package quint.bench.engine;

import org.jspecify.annotations.NullMarked;
