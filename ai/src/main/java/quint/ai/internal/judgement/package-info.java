/**
 * The features of a position, the small network that judges them, and the file that it is kept in.
 */
@NullMarked
package quint.ai.internal.judgement;

import org.jspecify.annotations.NullMarked;
