/** How long puzzles take to generate. */
@NullMarked
package quint.bench.puzzles;

import org.jspecify.annotations.NullMarked;
