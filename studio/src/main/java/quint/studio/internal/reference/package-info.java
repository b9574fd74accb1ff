/** Describes the pack language to editors, from the same descriptions that the compiler reads. */
@NullMarked
package quint.studio.internal.reference;

import org.jspecify.annotations.NullMarked;
