/** What it costs to play through the bots' protocol. */
@NullMarked
package quint.bench.bots;

import org.jspecify.annotations.NullMarked;
