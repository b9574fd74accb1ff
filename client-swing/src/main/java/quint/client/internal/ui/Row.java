package quint.client.internal.ui;

import java.util.function.Supplier;
import javax.accessibility.AccessibleRole;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;

/** One line of a {@link Menu}: a label, with a cursor and a dark bar while it has the focus. */
public class Row extends Control {

  private Supplier<String> detail = () -> "";
  private String help = "";
  private boolean isValue;

  public Row(String label, Runnable action) {
    super(label, action);
  }

  /** Adds a few words at the right, such as the row's key. */
  public final Row detail(Supplier<String> words) {
    detail = words;
    return this;
  }

  /**
   * Shows what the row has been set to, in line with the values of the rows that step through
   * theirs.
   */
  public final Row value(Supplier<String> words) {
    isValue = true;
    return detail(words);
  }

  /** Sets the sentence that a {@link Page} shows while this row has the focus. */
  public final Row help(String sentence) {
    help = sentence;
    return this;
  }

  public final String help() {
    return help;
  }

  @Override
  public String name() {
    return isValue ? label().strip() + " " + detail.get() : label();
  }

  @Override
  public AccessibleRole role() {
    return AccessibleRole.MENU_ITEM;
  }

  @Override
  protected final void paint(Pen pen) {
    Shade ink = hasFocus() ? Shade.PAPER : isFocusable() ? Shade.INK : Shade.DARK;
    if (hasFocus()) {
      pen.round(box(), Shade.INK);
      pen.left(PixelFont.TEXT, "▶", box().dropLeft(3), ink);
    }
    pen.left(isFocusable() ? PixelFont.BOLD : PixelFont.TEXT, label(), box().dropLeft(11), ink);
    if (!isFocusable()) {
      pen.dither(box(), Shade.PAPER);
    }
    paintValue(pen, valueBox(), ink);
  }

  /** Draws what stands to the right of the label. */
  void paintValue(Pen pen, Rect box, Shade ink) {
    if (isValue) {
      pen.centered(PixelFont.TEXT, detail.get(), box, ink);
    } else {
      pen.right(PixelFont.TEXT, detail.get(), box, hasFocus() ? Shade.LIGHT : Shade.DARK);
    }
  }

  final Rect valueBox() {
    int free = box().width() - PixelFont.BOLD.width(label()) - 20;
    return box().dropRight(4).takeRight(Math.max(0, Math.min(free, box().width() * 11 / 20)));
  }
}
