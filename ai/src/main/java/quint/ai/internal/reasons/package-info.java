/**
 * The reasons for a move: what imagined deals show of it, and the words for that. Everything here
 * starts from one seat's view. All texts hold names that users wrote, so show them as plain text.
 */
@NullMarked
package quint.ai.internal.reasons;

import org.jspecify.annotations.NullMarked;
