/**
 * The widget kit: a stack of {@link quint.client.internal.ui.Screen}s on one pixel canvas, the
 * {@link quint.client.internal.ui.Stage}.
 *
 * <p>All coordinates are logical pixels, of which a window has at least 400x270. A screen adds its
 * widgets once, places them in {@code layout}, and leaves focus, keys and accessibility to the kit.
 * Everything here belongs to Swing's thread.
 */
@NullMarked
package quint.client.internal.ui;

import org.jspecify.annotations.NullMarked;
