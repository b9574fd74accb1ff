/** Describes the pack language to editors, from the same descriptions that the compiler reads. */
@NullMarked
package quint.studio.reference;

import org.jspecify.annotations.NullMarked;
