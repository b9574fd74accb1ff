/**
 * Four-colour pixel art and lettering.
 *
 * <p>Pictures ({@link quint.art.internal.pixel.Sprite}) and text ({@link
 * quint.art.internal.pixel.PixelFont}) are made of {@link quint.art.internal.pixel.Shade}s, which a
 * {@link quint.art.internal.pixel.Palette} turns into colours. Sizes are in logical pixels. Every
 * {@code draw} takes a position in screen pixels, so that things can move smoothly, and a
 * whole-number scale. Draw on a {@code Graphics} whose own transform doesn't scale. Everything here
 * is safe to use from any thread, and needs no display.
 */
@NullMarked
package quint.art.internal.pixel;

import org.jspecify.annotations.NullMarked;
