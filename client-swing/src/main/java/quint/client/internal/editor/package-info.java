/** The table editor, in which any position can be arranged by hand. */
@NullMarked
package quint.client.internal.editor;

import org.jspecify.annotations.NullMarked;
