/**
 * The screen on which any game is played. {@code GameScreen} draws a presenter's view, {@code
 * TableControls} turns clicks on the table into its intents, and {@code GameCommands} has the keys
 * and the menu. None of them decides what happens next.
 */
@NullMarked
package quint.client.internal.game;

import org.jspecify.annotations.NullMarked;
