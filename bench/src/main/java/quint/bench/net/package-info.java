/** How fast an answer crosses to the other table. */
@NullMarked
package quint.bench.net;

import org.jspecify.annotations.NullMarked;
