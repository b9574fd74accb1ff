package quint.client.internal.ui;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import quint.art.internal.pixel.Icon;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.art.internal.pixel.Sprite;

/** A push button with a label, or with an icon in its place. It is legible on any background. */
public final class Button extends Control {
  public static final int HEIGHT = 15;

  private @Nullable Function<Shade, Sprite> icon;

  private @Nullable Sprite badge;
  private boolean down;
  private boolean advised;
  private boolean prominent;

  public Button(String label, Runnable action) {
    super(label, action);
  }

  /** Places buttons side by side in the middle of a box, narrowing them if they don't fit. */
  public static void row(List<Button> buttons, Rect box) {
    row(buttons, box, 4);
  }

  /** As {@link #row(List, Box)}, with another gap between them. */
  public static void row(List<Button> buttons, Rect box, int gap) {
    int wanted = buttons.stream().mapToInt(Button::width).sum();
    int room = Math.min(wanted, box.width() - gap * (buttons.size() - 1));
    int x = box.x() + (box.width() - room - gap * (buttons.size() - 1)) / 2;
    for (Button button : buttons) {
      int width = button.width() * room / wanted;
      button.place(new Rect(x, box.y() + (box.height() - HEIGHT) / 2, width, HEIGHT));
      x += width + gap;
    }
  }

  /** Shows an icon, asked for in the shade that it needs. The label is still its name. */
  public Button icon(Function<Shade, Sprite> shown) {
    icon = shown;
    return this;
  }

  /** Shows a small picture before the label, such as a suit. */
  public Button badge(Sprite picture) {
    badge = picture;
    return this;
  }

  @Override
  public Button enabledWhen(BooleanSupplier condition) {
    super.enabledWhen(condition);
    return this;
  }

  /** Makes it the main button of its screen: larger, dark and in bold. */
  public Button prominent() {
    prominent = true;
    return this;
  }

  /** Makes it stand out from its neighbours, as the one to press or the tab that is open. */
  public void setAdvised(boolean outstanding) {
    advised = outstanding;
    repaint();
  }

  /** The width that it would like. */
  public int width() {
    return icon == null
        ? Math.max(prominent ? 44 : 24, font().width(label()) + 14) + badgeRoom()
        : 16;
  }

  @Override
  protected boolean keepsFocus() {
    return false;
  }

  @Override
  protected void press(Pointer pointer) {
    down = isFocusable();
  }

  @Override
  protected void release(Pointer pointer) {
    down = false;
    super.release(pointer);
  }

  @Override
  protected void focusChanged(boolean gained) {
    down = false;
  }

  @Override
  protected void paint(Pen pen) {
    Rect face = box().dropBottom(2).moved(0, down ? 1 : 0);
    boolean lit = hasFocus() && isFocusable();
    Shade ink =
        lit || (prominent && isFocusable()) ? Shade.PAPER : isFocusable() ? Shade.INK : Shade.DARK;
    if (!isFocusable()) {
      pen.dashes(face, Shade.DARK);
    } else {
      if (lit) {
        pen.round(box().inset(-1), Shade.PAPER);
      }
      pen.plate(box().dropTop(1), lit ? Shade.DARK : Shade.LIGHT, Shade.INK);
      pen.plate(
          face,
          lit ? Shade.INK : prominent ? Shade.DARK : advised ? Shade.LIGHT : Shade.PAPER,
          Shade.INK);
      if (advised) {
        pen.left(PixelFont.TEXT, "▶", face.dropLeft(2), ink);
      }
    }
    if (badge != null) {
      Rect pad = face.inset(2).takeLeft(badge.width() + 2).moved(2, 0);
      pen.round(pad, Shade.PAPER);
      pen.sprite(badge, pad.x() + 1, pad.y() + 1);
    }
    if (icon == null) {
      pen.centered(
          font(), label(), face.inset(2, 0).dropLeft(badgeRoom() + (advised ? 4 : 0)), ink);
    } else {
      pen.sprite(icon.apply(ink), face.centerX() - Icon.SIZE / 2.0, face.y() + 3);
    }
  }

  private PixelFont font() {
    return prominent ? PixelFont.BOLD : PixelFont.TEXT;
  }

  private int badgeRoom() {
    return badge == null ? 0 : badge.width() + 2;
  }
}
