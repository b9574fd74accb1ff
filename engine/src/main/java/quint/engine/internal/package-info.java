/**
 * The state of a game, the interpreter that runs a compiled pack over it, and the filter that makes
 * views. Public only for Quint's own modules: none of it is API.
 */
@NullMarked
package quint.engine.internal;

import org.jspecify.annotations.NullMarked;
