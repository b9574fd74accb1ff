/** The window. {@link quint.client.internal.Client} opens it. */
@NullMarked
package quint.client.internal;

import org.jspecify.annotations.NullMarked;
