/** Finds what is wrong in a pack, by loading it and then by playing it at random. */
@NullMarked
package quint.studio.check;

import org.jspecify.annotations.NullMarked;
