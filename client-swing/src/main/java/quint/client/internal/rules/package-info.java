/** A pack's rules and cards, and the window's keys, to look up. */
@NullMarked
package quint.client.internal.rules;

import org.jspecify.annotations.NullMarked;
