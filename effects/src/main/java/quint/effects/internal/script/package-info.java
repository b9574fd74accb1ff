/**
 * Reads lists of steps, triggers and bonuses, whatever the steps are. A {@code WrittenStep} becomes
 * a {@code CheckedStep}, which has its rules text, and the {@code Linker} makes that into the
 * engine's steps. Not API.
 */
@NullMarked
package quint.effects.internal.script;

import org.jspecify.annotations.NullMarked;
