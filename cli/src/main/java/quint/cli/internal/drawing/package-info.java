/** Tables, cards, moves and menus as lines of text, for every command that shows a game. */
@NullMarked
package quint.cli.internal.drawing;

import org.jspecify.annotations.NullMarked;
