/** A designer's tools: scenario tests, balance reports and printing. */
@NullMarked
package quint.studio.internal;

import org.jspecify.annotations.NullMarked;
