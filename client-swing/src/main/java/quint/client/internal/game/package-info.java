/**
 * Playing a game in the window. {@link quint.client.internal.game.GameScreen} shows any match, and
 * {@link quint.client.internal.game.LocalGame} sets one up on this machine, with its autosave.
 */
@NullMarked
package quint.client.internal.game;

import org.jspecify.annotations.NullMarked;
