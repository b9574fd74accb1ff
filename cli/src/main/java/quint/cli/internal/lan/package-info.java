/** The commands for playing over a network. */
@NullMarked
package quint.cli.internal.lan;

import org.jspecify.annotations.NullMarked;
