/** The steps that do something to cards. */
@NullMarked
package quint.effects.internal.steps.acts;

import org.jspecify.annotations.NullMarked;
