/** The journey command: a run in the terminal, and a computer's many runs. */
@NullMarked
package quint.cli.internal.journey;

import org.jspecify.annotations.NullMarked;
