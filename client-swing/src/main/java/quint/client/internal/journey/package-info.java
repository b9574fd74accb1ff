/** A journey between its games: the start, the map, the rivals, the rewards and the endings. */
@NullMarked
package quint.client.internal.journey;

import org.jspecify.annotations.NullMarked;
