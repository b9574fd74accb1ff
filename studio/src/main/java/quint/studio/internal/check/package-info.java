/** Finds what is wrong in a pack, by loading it and then by playing it at random. */
@NullMarked
package quint.studio.internal.check;

import org.jspecify.annotations.NullMarked;
