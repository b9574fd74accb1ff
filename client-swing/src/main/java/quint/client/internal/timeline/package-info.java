/**
 * Looking back at a game: its timeline, the reasons for a computer's move, the expert's review, and
 * an editor for tables. {@link quint.client.internal.timeline.Timeline} is the way in.
 */
@NullMarked
package quint.client.internal.timeline;

import org.jspecify.annotations.NullMarked;
