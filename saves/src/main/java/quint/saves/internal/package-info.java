/** Save files, autosaves and undo, and the JSON of events, tables and packs. Not API. */
@NullMarked
package quint.saves.internal;

import org.jspecify.annotations.NullMarked;
