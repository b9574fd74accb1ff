/** How long a computer player keeps a person waiting. */
@NullMarked
package quint.bench.ai;

import org.jspecify.annotations.NullMarked;
