/** What every screen shares: the stage, settings, packs, sound and the user's folder. */
@NullMarked
package quint.client.shell;

import org.jspecify.annotations.NullMarked;
