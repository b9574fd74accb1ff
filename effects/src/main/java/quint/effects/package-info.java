/**
 * Turns YAML packs into rules that the engine runs. {@link quint.effects.Packs} loads a {@link
 * quint.effects.Pack}, or throws {@link quint.effects.BadInput} with every problem that it found.
 */
@NullMarked
package quint.effects;

import org.jspecify.annotations.NullMarked;
