package quint.client.internal.journey;

import java.util.Optional;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.art.internal.pixel.Sprite;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Widget;

/** A wide picture with a heading under it, for a dark screen. */
final class StoryPicture extends Widget {
  private static final int HEADING = 22;
  private static final int LEAST = 84;

  private final Optional<Sprite> picture;
  private final String title;

  StoryPicture(Optional<Sprite> picture, String title) {
    this.picture = picture;
    this.title = title;
  }

  /**
   * Shares a screen with something of some height, and returns the room for that. Short of height,
   * the picture loses its top.
   */
  Rect placeAbove(Rect screen, int below) {
    int whole = picture.map(Sprite::height).orElse(0) * JourneyArt.ZOOM;
    int height = HEADING + Math.min(whole, Math.max(LEAST, screen.height() - below - HEADING));
    Rect both = screen.centered(screen.width(), height + below);
    place(both.takeTop(height));
    return both.dropTop(height);
  }

  @Override
  public String name() {
    return title;
  }

  @Override
  protected void paint(Pen pen) {
    Rect frame = box().dropBottom(HEADING);
    picture.ifPresent(
        art ->
            pen.clipped(
                frame,
                inside ->
                    inside.sprite(
                        art,
                        frame.centerX() - art.width() * JourneyArt.ZOOM / 2.0,
                        frame.bottom() - art.height() * JourneyArt.ZOOM,
                        JourneyArt.ZOOM)));
    pen.centered(PixelFont.DISPLAY, title, box().takeBottom(HEADING).inset(4, 0), Shade.PAPER);
  }
}
