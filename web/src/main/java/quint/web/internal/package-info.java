/** A table that friends join from their browsers. {@link quint.web.internal.WebTable} opens one. */
@NullMarked
package quint.web.internal;

import org.jspecify.annotations.NullMarked;
