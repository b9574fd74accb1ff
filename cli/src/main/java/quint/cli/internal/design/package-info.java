/** A designer's commands. */
@NullMarked
package quint.cli.internal.design;

import org.jspecify.annotations.NullMarked;
