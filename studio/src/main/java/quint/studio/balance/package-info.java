/**
 * Plays many games of a pack and says how well it is balanced. Start at {@link
 * quint.studio.balance.Balance}.
 */
@NullMarked
package quint.studio.balance;

import org.jspecify.annotations.NullMarked;
