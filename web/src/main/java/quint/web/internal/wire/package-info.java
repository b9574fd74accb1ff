/** The messages between a table and its pages, as docs/browser-protocol.md describes them. */
@NullMarked
package quint.web.internal.wire;

import org.jspecify.annotations.NullMarked;
