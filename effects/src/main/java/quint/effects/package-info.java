/** Turns YAML packs into rules that the engine runs. */
@NullMarked
package quint.effects;

import org.jspecify.annotations.NullMarked;
