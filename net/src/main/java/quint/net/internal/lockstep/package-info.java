/** Keeps one game the same on both sides, by numbered and hashed moves. It knows no socket. */
@NullMarked
package quint.net.internal.lockstep;

import org.jspecify.annotations.NullMarked;
