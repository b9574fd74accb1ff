/**
 * The screen on which any match is played. {@code GameScreen} holds the parts: {@code Controls}
 * turns clicks into answers, {@code MatchMirror} gives them to the match and hears what follows,
 * and {@code Director} decides what is shown next. {@code Commands} has all that is not a move.
 */
@NullMarked
package quint.client.internal.game;

import org.jspecify.annotations.NullMarked;
