/**
 * Games in files. {@link quint.saves.Positions} reads and writes tables that people type, and
 * {@link quint.saves.Saves} whole games.
 */
@NullMarked
package quint.saves;

import org.jspecify.annotations.NullMarked;
