/** Puts events and answers into short English sentences, for any pack. Start at the narrator. */
@NullMarked
package quint.engine.text;

import org.jspecify.annotations.NullMarked;
