/** What every screen shares: the stage, settings, packs, sound and the user's folder. */
@NullMarked
package quint.client.internal.app;

import org.jspecify.annotations.NullMarked;
