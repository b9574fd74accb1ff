/** Writes a new pack for a designer to start from. */
@NullMarked
package quint.studio.internal.starter;

import org.jspecify.annotations.NullMarked;
