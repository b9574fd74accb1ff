/** The steps that decide what runs when, and for whom. */
@NullMarked
package quint.effects.internal.steps.flow;

import org.jspecify.annotations.NullMarked;
