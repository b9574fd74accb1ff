/** The title screen, and the screens that set up a game. */
@NullMarked
package quint.client.internal.title;

import org.jspecify.annotations.NullMarked;
