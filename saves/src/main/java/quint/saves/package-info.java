/** Positions, save files and the JSON form of events. */
@NullMarked
package quint.saves;

import org.jspecify.annotations.NullMarked;
