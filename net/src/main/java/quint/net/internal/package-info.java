/**
 * Two players' session over a network: who gets the seat, the deal, rematches, saves and endings.
 * Start at {@link quint.net.internal.Session}; docs/protocol.md has the messages.
 *
 * <p>A message arrives through {@code transport}, is read by {@code protocol}, and is passed by
 * {@code Peer} to the deal or to the round's {@code lockstep}.
 */
@NullMarked
package quint.net.internal;

import org.jspecify.annotations.NullMarked;
