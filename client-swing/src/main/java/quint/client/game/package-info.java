/**
 * Playing a game in the window. {@link quint.client.game.GameScreen} shows any match, and {@link
 * quint.client.game.LocalGame} sets one up on this machine, with its autosave.
 */
@NullMarked
package quint.client.game;

import org.jspecify.annotations.NullMarked;
