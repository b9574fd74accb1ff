/** Builds rules text and prompts in English from the parts of a script. Not API. */
@NullMarked
package quint.effects.internal.words;

import org.jspecify.annotations.NullMarked;
