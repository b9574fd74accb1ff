/** The commands that look into a position or a save. */
@NullMarked
package quint.cli.internal.inspect;

import org.jspecify.annotations.NullMarked;
