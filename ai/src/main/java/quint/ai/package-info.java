/** The computer players, their explanations, and matches between them. */
@NullMarked
package quint.ai;

import org.jspecify.annotations.NullMarked;
