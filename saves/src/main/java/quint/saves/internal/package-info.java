/** How positions, saves and scenarios spell things. For Quint's own modules; not API. */
@NullMarked
package quint.saves.internal;

import org.jspecify.annotations.NullMarked;
