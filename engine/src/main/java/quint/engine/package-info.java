/**
 * Cards, events, prompts, views and the game loop.
 *
 * <p>A {@link quint.engine.Table} is the cards as they lie, and only an {@link quint.engine.Event}
 * changes it. A {@link quint.engine.Game} runs {@link quint.engine.Rules} over a table until it
 * needs an answer to a {@link quint.engine.Prompt}. A {@link quint.engine.Match} gets those answers
 * from two {@link quint.engine.Seat}s, each of which sees only its {@link quint.engine.View}, and
 * keeps a {@link quint.engine.Transcript}.
 */
@NullMarked
package quint.engine;

import org.jspecify.annotations.NullMarked;
