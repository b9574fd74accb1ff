/** The table editor. {@link quint.client.internal.editor.TableEditor} is the way in. */
@NullMarked
package quint.client.internal.editor;

import org.jspecify.annotations.NullMarked;
