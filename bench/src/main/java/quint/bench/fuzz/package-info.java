/**
 * Targets for Jazzer, run by {@code scripts/fuzz}. Each feeds bytes to one reader, and anything but
 * success or a clean refusal is a finding.
 */
@NullMarked
package quint.bench.fuzz;

import org.jspecify.annotations.NullMarked;
