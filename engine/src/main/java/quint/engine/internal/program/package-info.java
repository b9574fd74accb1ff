/**
 * What a pack is compiled to, and all that its steps can ask of a game: a {@code StepContext}.
 * Players, cards, kinds and piles are plain ints here, because a search plays millions of turns.
 */
@NullMarked
package quint.engine.internal.program;

import org.jspecify.annotations.NullMarked;
