/** What every screen shares: the stage, settings, packs, sound and the user's folder. */
@NullMarked
package quint.client.internal.shell;

import org.jspecify.annotations.NullMarked;
