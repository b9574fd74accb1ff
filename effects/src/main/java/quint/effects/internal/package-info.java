/** Reads a pack's sections and links its scripts. Not API. */
@NullMarked
package quint.effects.internal;

import org.jspecify.annotations.NullMarked;
