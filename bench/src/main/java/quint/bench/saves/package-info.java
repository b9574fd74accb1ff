/** How long a save takes to open. */
@NullMarked
package quint.bench.saves;

import org.jspecify.annotations.NullMarked;
