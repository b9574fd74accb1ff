package quint.client.internal.table;

import quint.art.internal.pixel.Icon;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.art.internal.pixel.Sprite;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.presenter.internal.view.SeatNote;

/**
 * Draws the note beside a player's name. A chance is bright and has a star, and a danger is dark
 * and has a warning sign, so that neither rests on colour.
 */
final class NotePlate {
  private static final Sprite WARNING =
      Sprite.parse(
          """
      ____.____
      ___...___
      ___.#.___
      __..#..__
      __..#..__
      _......._
      _...#..._
      .........
      """);

  /** A plain note with less room is left out. */
  private static final int LEAST_WIDTH = 30;

  private NotePlate() {}

  /**
   * The fullest wording that fits goes at the right of a box. An urgent note takes more room if it
   * must.
   */
  static void paint(Pen pen, SeatNote note, Rect free) {
    boolean plain = note.tone() == SeatNote.Tone.PLAIN;
    int edges = plain ? 10 : 20;
    String text =
        note.wordings().stream()
            .filter(each -> PixelFont.TEXT.width(each) + edges <= free.width())
            .findFirst()
            .orElse(note.wordings().get(note.wordings().size() - 1));
    PixelFont font =
        !plain && PixelFont.BOLD.width(text) + edges <= free.width()
            ? PixelFont.BOLD
            : PixelFont.TEXT;
    Rect plate = free.takeRight(font.width(text) + edges);
    switch (note.tone()) {
      case PLAIN -> {
        if (free.width() > LEAST_WIDTH) {
          plate = plate.takeRight(Math.min(plate.width(), free.width()));
          pen.plate(plate, Shade.PAPER, Shade.DARK);
          pen.centered(font, text, plate.inset(2, 0), Shade.INK);
        }
      }
      case CHANCE -> {
        pen.round(plate.inset(-1), Shade.PAPER);
        pen.plate(plate, Shade.PAPER, Shade.INK);
        pen.icon(Icon.STAR, plate.x() + 4, plate.y() + 2, Shade.INK);
        pen.left(font, text, plate.dropLeft(15), Shade.INK);
      }
      case DANGER -> {
        pen.round(plate.inset(-1), Shade.PAPER);
        pen.round(plate, Shade.INK);
        pen.sprite(WARNING, plate.x() + 3, plate.y() + 2);
        pen.left(font, text, plate.dropLeft(15), Shade.PAPER);
      }
    }
  }
}
