/** The pieces that printed matter shares: a document, its font, its pages and a small card. */
@NullMarked
package quint.studio.internal.pdf;

import org.jspecify.annotations.NullMarked;
