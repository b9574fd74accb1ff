/**
 * A pack's journey: a run of games against rivals on a map, with a deck that changes after each
 * win. {@link quint.journey.internal.Journey} is what the designer wrote, and {@link
 * quint.journey.internal.Run} is how far one player has come.
 */
@NullMarked
package quint.journey.internal;

import org.jspecify.annotations.NullMarked;
