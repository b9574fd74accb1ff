/**
 * Carries messages over TCP with Netty, and keeps the heartbeat and the limits. It knows no game.
 */
@NullMarked
package quint.net.internal.transport;

import org.jspecify.annotations.NullMarked;
