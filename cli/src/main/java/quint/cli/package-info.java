/** The quint command, terminal play and the runnable jar. */
@NullMarked
package quint.cli;

import org.jspecify.annotations.NullMarked;
