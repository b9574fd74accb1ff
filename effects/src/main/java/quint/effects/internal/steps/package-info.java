/**
 * The steps that scripts are made of. Each has one description, a {@code StepKind}, from which its
 * checking, its help, its rules text and its compiled form all come. Not API.
 */
@NullMarked
package quint.effects.internal.steps;

import org.jspecify.annotations.NullMarked;
