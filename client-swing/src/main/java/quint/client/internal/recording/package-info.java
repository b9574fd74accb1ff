/** A game made ready to be looked through: its turns, its decisions and who played it. */
@NullMarked
package quint.client.internal.recording;

import org.jspecify.annotations.NullMarked;
