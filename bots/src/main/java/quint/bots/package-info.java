/** Turns the name of a seat into a player: a level, a plug-in's agent, or a program. */
@NullMarked
package quint.bots;

import org.jspecify.annotations.NullMarked;
