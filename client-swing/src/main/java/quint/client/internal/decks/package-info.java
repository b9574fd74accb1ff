/** Picking a deck, and building one. */
@NullMarked
package quint.client.internal.decks;

import org.jspecify.annotations.NullMarked;
