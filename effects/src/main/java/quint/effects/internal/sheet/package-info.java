/** Reads CSV, TSV and workbooks into cells that know their row and column. */
@NullMarked
package quint.effects.internal.sheet;

import org.jspecify.annotations.NullMarked;
