/** The window. */
@NullMarked
package quint.client;

import org.jspecify.annotations.NullMarked;
