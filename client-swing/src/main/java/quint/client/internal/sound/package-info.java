/**
 * Music and effects from a four-channel synthesizer. The window needs only {@link
 * quint.client.internal.sound.Sound}; the tunes, effects and instruments are text files in this
 * package.
 */
@NullMarked
package quint.client.internal.sound;

import org.jspecify.annotations.NullMarked;
