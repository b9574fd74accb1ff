/** Reads zip files in memory, within limits. */
@NullMarked
package quint.effects.internal.zip;

import org.jspecify.annotations.NullMarked;
