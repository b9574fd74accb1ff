/**
 * How the computer players think, and the hints and reviews that the application shows. Not API.
 *
 * <p>A {@code MoveGenerator} lists the ways to finish a turn as {@code TurnLine}s, an {@code
 * Evaluator} scores them, and each level's {@code MoveSelector} picks one, which a {@code Planner}
 * then follows.
 */
@NullMarked
package quint.ai.internal;

import org.jspecify.annotations.NullMarked;
