/** What a pack's cards look like, in the window and on the page alike. */
@NullMarked
package quint.art.internal;

import org.jspecify.annotations.NullMarked;
