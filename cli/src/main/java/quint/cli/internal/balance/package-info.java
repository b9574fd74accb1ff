/** The command that plays many games and reports on them. */
@NullMarked
package quint.cli.internal.balance;

import org.jspecify.annotations.NullMarked;
