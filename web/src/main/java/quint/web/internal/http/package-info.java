/** The HTTP and WebSocket server, with its checks and limits. It knows nothing of games. */
@NullMarked
package quint.web.internal.http;

import org.jspecify.annotations.NullMarked;
