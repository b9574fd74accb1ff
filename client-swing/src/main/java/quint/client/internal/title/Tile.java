package quint.client.internal.title;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import quint.art.internal.pixel.Icon;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.ui.Control;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;

/** One of the title's entries: a card with an icon for a way to play, or else just a word. */
final class Tile extends Control {

  private final @Nullable Icon icon;
  private final Supplier<String> help;

  private double raised;

  Tile(String label, @Nullable Icon icon, Supplier<String> help, Runnable action) {
    super(label, action);
    this.icon = icon;
    this.help = help;
  }

  /** The width that its label needs, with a gap to the next tile. */
  int width() {
    return PixelFont.BOLD.width(label()) + 12;
  }

  String help() {
    return help.get();
  }

  @Override
  protected boolean advance(double seconds) {
    raised = Math.max(0, Math.min(1, raised + (hasFocus() ? 12 : -12) * seconds));
    return raised > 0 && raised < 1;
  }

  @Override
  protected void paint(Pen pen) {
    if (icon == null) {
      if (hasFocus()) {
        pen.round(box(), Shade.PAPER);
      }
      pen.centered(PixelFont.TEXT, label(), box(), hasFocus() ? Shade.INK : Shade.LIGHT);
    } else if (isFocusable()) {
      pen.round(box().dropTop(2), Shade.DARK);
      pen.at(0, -3 * raised, pen.scale(), lifted -> paintCard(lifted, icon));
    } else {
      pen.dashes(box().dropBottom(2), Shade.DARK);
      paintFace(pen, icon, Shade.DARK);
    }
  }

  private void paintCard(Pen pen, Icon sign) {
    Rect card = box().dropBottom(2);
    pen.round(card, hasFocus() ? Shade.PAPER : Shade.LIGHT);
    if (hasFocus()) {
      pen.outline(card.inset(1), Shade.INK);
    }
    paintFace(pen, sign, Shade.INK);
  }

  private void paintFace(Pen pen, Icon sign, Shade ink) {
    pen.sprite(sign.sprite(ink), box().centerX() - Icon.SIZE, box().y() + 5, 2);
    pen.centered(PixelFont.BOLD, label(), box().dropBottom(4).takeBottom(12), ink);
  }
}
