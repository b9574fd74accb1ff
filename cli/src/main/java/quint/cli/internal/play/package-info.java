/** Playing a game, and the terminal's table that network play and puzzles also use. */
@NullMarked
package quint.cli.internal.play;

import org.jspecify.annotations.NullMarked;
