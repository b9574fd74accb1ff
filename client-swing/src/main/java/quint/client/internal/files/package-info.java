/** Saving a game under a name, and opening saves and positions on the screen that suits each. */
@NullMarked
package quint.client.internal.files;

import org.jspecify.annotations.NullMarked;
