/** Finds a pack's files: in the program, in a folder or in a zip. */
@NullMarked
package quint.effects.internal.files;

import org.jspecify.annotations.NullMarked;
