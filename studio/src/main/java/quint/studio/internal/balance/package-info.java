/**
 * Plays many games of a pack and says how well it is balanced. Start at {@link
 * quint.studio.internal.balance.Balance}.
 */
@NullMarked
package quint.studio.internal.balance;

import org.jspecify.annotations.NullMarked;
