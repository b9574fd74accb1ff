package quint.client.internal.timeline;

import java.util.List;
import javax.accessibility.AccessibleRole;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.recording.Turn;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Pointer;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Widget;

/** The whole game as a bar with a notch for each turn, to drag through. For a dark background. */
final class Scrubber extends Widget {
  private static final int CAPTION = 118;

  private final TimelineCursor cursor;

  Scrubber(TimelineCursor cursor) {
    this.cursor = cursor;
  }

  @Override
  public String name() {
    return cursor.turn().title() + " · event " + cursor.at() + "/" + cursor.recording().length();
  }

  @Override
  public AccessibleRole role() {
    return AccessibleRole.SLIDER;
  }

  @Override
  protected void press(Pointer pointer) {
    if (pointer.x() < track().right() + 4) {
      drag(pointer);
    }
  }

  @Override
  protected void drag(Pointer pointer) {
    double share = (pointer.x() - track().x()) / track().width();
    cursor.moveTo((int) Math.round(share * cursor.recording().length()));
  }

  @Override
  protected boolean scroll(int notches) {
    cursor.stepEvents(notches);
    return true;
  }

  @Override
  protected void paint(Pen pen) {
    Rect track = track();
    pen.fill(track, Shade.DARK);
    pen.fill(track.takeLeft(x(cursor.at()) - track.x()), Shade.LIGHT);
    List<Turn> turns = cursor.recording().turns();
    if (turns.size() * 3 < track.width()) {
      turns.forEach(turn -> pen.fill(x(turn.from()), track.y(), 1, track.height(), Shade.INK));
    }
    pen.plate(
        new Rect(x(cursor.at()) - 3, track.y() - 2, 7, track.height() + 4), Shade.PAPER, Shade.INK);
    pen.right(PixelFont.TEXT, name(), box().dropRight(4), Shade.PAPER);
  }

  private Rect track() {
    int caption = Math.max(CAPTION, PixelFont.TEXT.width(name()) + 10);
    return box().dropLeft(6).dropRight(caption).inset(0, 3);
  }

  private int x(int at) {
    return track().x()
        + (int) ((long) track().width() * at / Math.max(1, cursor.recording().length()));
  }
}
