/** What every command shares: its streams, its environment and the ways in which it fails. */
@NullMarked
package quint.cli.internal;

import org.jspecify.annotations.NullMarked;
