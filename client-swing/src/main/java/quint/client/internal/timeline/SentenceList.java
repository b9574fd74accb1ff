package quint.client.internal.timeline;

import java.util.LinkedHashMap;
import java.util.Map;
import javax.accessibility.AccessibleRole;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.recording.TimelineLine;
import quint.client.internal.sound.Sfx;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Pointer;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Stage;
import quint.client.internal.ui.Widget;

/** A timeline's sentences. The present one is lit, and those still to come are faint. */
final class SentenceList extends Widget {
  private static final int LINE = PixelFont.TEXT.lineHeight();

  private final TimelineCursor cursor;
  private int first;

  SentenceList(TimelineCursor cursor) {
    this.cursor = cursor;
  }

  /** Scrolls to the present sentence, keeping a little of what is around it in sight. */
  void follow() {
    int present = cursor.line();
    int last = Math.min(present + 1, cursor.lines().size() - 1);
    int earliest = firstToShow(last);
    first = Math.min(present, Math.min(Math.max(first, earliest), Math.max(earliest, present - 1)));
    first = Math.min(first, firstToShow(cursor.lines().size() - 1));
  }

  @Override
  public String name() {
    return "Timeline: " + cursor.lines().get(cursor.line()).text();
  }

  @Override
  public AccessibleRole role() {
    return AccessibleRole.LIST;
  }

  @Override
  public boolean isFocusable() {
    return true;
  }

  @Override
  protected void layout() {
    follow();
  }

  @Override
  protected boolean scroll(int notches) {
    first = Math.max(0, Math.min(first + notches, firstToShow(cursor.lines().size() - 1)));
    return true;
  }

  @Override
  protected void release(Pointer pointer) {
    for (Map.Entry<Integer, Rect> row : rows().entrySet()) {
      if (pointer.isIn(row.getValue())) {
        play(Sfx.CURSOR);
        cursor.moveTo(cursor.lines().get(row.getKey()).at());
      }
    }
  }

  @Override
  protected void paint(Pen pen) {
    pen.plate(box(), Shade.PAPER, Shade.INK);
    pen.clipped(
        inside(), clipped -> rows().forEach((index, row) -> paintLine(clipped, index, row)));
    if (hasFocus() && stage().filter(Stage::usesKeyboard).isPresent()) {
      pen.dashes(box().inset(1), Shade.DARK);
    }
  }

  private void paintLine(Pen pen, int index, Rect row) {
    TimelineLine line = cursor.lines().get(index);
    boolean present = index == cursor.line();
    if (present || line.heading()) {
      pen.round(row, present ? Shade.INK : Shade.LIGHT);
    }
    Shade ink =
        present ? Shade.PAPER : index < cursor.line() || line.heading() ? Shade.INK : Shade.DARK;
    pen.paragraph(font(line), line.text(), row.inset(2, 0).dropTop(1), ink);
  }

  private Rect inside() {
    return box().inset(2);
  }

  private Map<Integer, Rect> rows() {
    Map<Integer, Rect> rows = new LinkedHashMap<>();
    Rect rest = inside();
    for (int index = first; index < cursor.lines().size() && rest.height() > 0; index++) {
      rows.put(index, rest.takeTop(height(index)));
      rest = rest.dropTop(height(index) + 1);
    }
    return rows;
  }

  private int firstToShow(int last) {
    int index = last;
    int room = inside().height() - height(last);
    while (index > 0 && room > height(index - 1)) {
      index--;
      room -= height(index) + 1;
    }
    return index;
  }

  private int height(int index) {
    TimelineLine line = cursor.lines().get(index);
    return font(line).wrap(line.text(), Math.max(LINE, inside().width() - 4)).size() * LINE + 2;
  }

  private static PixelFont font(TimelineLine line) {
    return line.heading() ? PixelFont.BOLD : PixelFont.TEXT;
  }
}
