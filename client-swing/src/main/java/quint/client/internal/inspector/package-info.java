/** The panel that gives a computer player's reasons for a move, and saves it as a test. */
@NullMarked
package quint.client.internal.inspector;

import org.jspecify.annotations.NullMarked;
