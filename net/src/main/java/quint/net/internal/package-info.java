/**
 * Two peers keeping one game in step over TCP, and finding each other. Start at {@link
 * quint.net.internal.Session}; docs/protocol.md has the messages.
 */
@NullMarked
package quint.net.internal;

import org.jspecify.annotations.NullMarked;
