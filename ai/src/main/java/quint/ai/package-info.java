/**
 * The computer players. A {@link quint.ai.Level} or a {@link quint.ai.Computer} gives a {@link
 * quint.engine.Strategy} for any pack, an {@link quint.ai.Explanation} says why it moves as it
 * does, and a {@link quint.ai.Series} plays many games.
 */
@NullMarked
package quint.ai;

import org.jspecify.annotations.NullMarked;
