package quint.client.internal.ui;

import java.util.Optional;
import quint.art.internal.pixel.Art;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;

/**
 * A full screen with a title bar, a Back button and a line of help. A subclass puts its widgets in
 * {@link #body}, usually on one or two {@link Pen#panel}s.
 */
public abstract class Page extends Screen {
  private static final int BAR = 22;

  private final String title;
  private final Button back = new Button("◀ Back", this::back);

  protected Page(String title) {
    this.title = title;
    add(back);
  }

  @Override
  public String name() {
    return title;
  }

  /** The room between the bars. */
  protected final Rect body() {
    return box().dropTop(BAR).dropBottom(BAR - 4).inset(8, 7);
  }

  /** Places the subclass's widgets. */
  protected abstract void layout(Rect body);

  /** Draws what lies under the subclass's widgets. */
  protected void paintBody(Pen pen) {}

  /** The line at the foot: by default, the help of the row that has the focus. */
  protected String help() {
    return focused() instanceof Row row ? row.help() : "";
  }

  @Override
  protected Optional<Widget> firstFocus() {
    return descendants()
        .filter(widget -> widget.isFocusable() && !widget.equals(back))
        .findFirst()
        .or(() -> Optional.of(back));
  }

  @Override
  protected final void layout() {
    back.place(new Rect(4, 4, back.width(), Button.HEIGHT));
    layout(body());
  }

  @Override
  protected final void paint(Pen pen) {
    pen.tile(Art.TABLE.sprite(), box());
    Rect head = box().takeTop(BAR);
    pen.fill(head, Shade.INK);
    pen.fill(head.moved(0, BAR).takeTop(2), Shade.DARK);
    pen.centered(PixelFont.DISPLAY, title, head.inset(back.width() + 8, 0), Shade.PAPER);
    Rect foot = box().takeBottom(BAR - 4);
    pen.fill(foot, Shade.INK);
    pen.centered(PixelFont.TEXT, help(), foot.inset(4, 0), Shade.LIGHT);
    paintBody(pen);
  }
}
