/** The window. {@link quint.client.Client} opens it. */
@NullMarked
package quint.client;

import org.jspecify.annotations.NullMarked;
