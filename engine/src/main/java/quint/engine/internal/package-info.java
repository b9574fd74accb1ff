/**
 * The flat state of a game and the machine that runs compiled sequences over it. Players, cards,
 * kinds and collections are plain ints here, because a search plays millions of turns. Public only
 * for Quint's own modules: none of it is API.
 */
@NullMarked
package quint.engine.internal;

import org.jspecify.annotations.NullMarked;
