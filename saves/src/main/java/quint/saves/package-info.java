/**
 * Games in files. {@link quint.saves.GameFiles} opens a position or a save, {@link
 * quint.saves.Positions} writes positions, and {@link quint.saves.SaveWriter} keeps a save in step
 * with a match.
 */
@NullMarked
package quint.saves;

import org.jspecify.annotations.NullMarked;
