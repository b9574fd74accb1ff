/** Looking back at a game: its timeline, and the expert's review. */
@NullMarked
package quint.client.internal.timeline;

import org.jspecify.annotations.NullMarked;
