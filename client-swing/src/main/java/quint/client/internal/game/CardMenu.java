package quint.client.internal.game;

import java.util.ArrayList;
import java.util.List;
import quint.art.internal.pixel.Shade;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Widget;

/** The things that can be done with one card, as buttons beside it. */
final class CardMenu extends Widget {
  /** More than these go in a list. */
  static final int MOST = 6;

  private static final int EDGE = 3;
  private static final int WIDEST = 130;

  private final List<Button> buttons = new ArrayList<>();

  CardMenu() {
    setVisible(false);
  }

  /** Opens beside a card, on the side that has room. */
  void open(List<Button> choices, Rect card, Rect room) {
    close();
    choices.forEach(button -> buttons.add(add(button)));
    int width =
        Math.min(WIDEST, choices.stream().mapToInt(Button::width).max().orElse(0) + 8) + 2 * EDGE;
    int height = choices.size() * (Button.HEIGHT + 1) - 1 + 2 * EDGE;
    int x =
        card.right() + 1 + width <= room.right()
            ? card.right() + 1
            : Math.max(room.x(), card.x() - 1 - width);
    int y = Math.max(room.y(), Math.min(room.bottom() - height - 2, card.centerY() - height / 2));
    place(new Rect(x, y, width, height));
    setVisible(true);
  }

  void close() {
    buttons.forEach(this::remove);
    buttons.clear();
    setVisible(false);
  }

  @Override
  protected void layout() {
    for (int at = 0; at < buttons.size(); at++) {
      buttons
          .get(at)
          .place(box().inset(EDGE).dropTop(at * (Button.HEIGHT + 1)).takeTop(Button.HEIGHT));
    }
  }

  @Override
  protected void paint(Pen pen) {
    pen.round(box().moved(1, 2), Shade.INK);
    pen.plate(box(), Shade.LIGHT, Shade.INK);
  }
}
