/**
 * How the computer players think, and the hints and reviews that the application shows. Not API.
 *
 * <p>A {@code Walker} lists the ways to finish a turn as {@code Line}s, a {@code Judge} scores
 * them, and each level's {@code Thinker} picks one, which a {@code Planner} then follows.
 */
@NullMarked
package quint.ai.internal;

import org.jspecify.annotations.NullMarked;
