/** The steps that ask a player something. */
@NullMarked
package quint.effects.internal.steps.choices;

import org.jspecify.annotations.NullMarked;
