/** Cards, events, prompts, running sequences, views and the game loop. */
@NullMarked
package quint.engine;

import org.jspecify.annotations.NullMarked;
