/** A poker-size card, front and back. The PDF and every exported picture are drawn here. */
@NullMarked
package quint.studio.internal.card;

import org.jspecify.annotations.NullMarked;
