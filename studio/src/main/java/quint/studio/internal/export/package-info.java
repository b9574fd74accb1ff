/** A pack in the forms that other programs read. */
@NullMarked
package quint.studio.internal.export;

import org.jspecify.annotations.NullMarked;
