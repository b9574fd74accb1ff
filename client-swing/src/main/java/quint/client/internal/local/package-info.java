/** A game on this machine: its seats, its autosave and its place in the record. */
@NullMarked
package quint.client.internal.local;

import org.jspecify.annotations.NullMarked;
