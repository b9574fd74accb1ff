/**
 * Looking back at a game: its timeline, and the expert's review. {@link
 * quint.client.internal.timeline.Timeline} is the way in.
 */
@NullMarked
package quint.client.internal.timeline;

import org.jspecify.annotations.NullMarked;
