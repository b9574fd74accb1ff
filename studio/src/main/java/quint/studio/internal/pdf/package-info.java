/** The pieces that printed matter shares: a document, its font, its pages and a card's face. */
@NullMarked
package quint.studio.internal.pdf;

import org.jspecify.annotations.NullMarked;
