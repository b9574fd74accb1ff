/**
 * Reads and writes positions, and the spelling of cards and answers that scenarios share with them.
 * Not API.
 */
@NullMarked
package quint.saves.internal.position;

import org.jspecify.annotations.NullMarked;
