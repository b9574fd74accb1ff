/** What the page needs to draw a pack: its pictures, cards and rules, and the fonts. */
@NullMarked
package quint.web.internal.look;

import org.jspecify.annotations.NullMarked;
