package quint.client.internal.ui;

import java.awt.event.KeyEvent;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import javax.accessibility.AccessibleRole;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.sound.Sfx;

/** A row that sets a whole number, by dragging, with the wheel, or with Left and Right. */
public final class Slider extends Row {
  private static final int PAGE = 10;

  private final IntSupplier current;
  private final IntConsumer change;
  private int min;
  private int max;

  public Slider(String label, int min, int max, IntSupplier current, IntConsumer change) {
    this(label, min, max, current, change, () -> {});
  }

  /** A slider on which Enter confirms. */
  public Slider(
      String label, int min, int max, IntSupplier current, IntConsumer change, Runnable confirm) {
    super(label, confirm);
    this.min = min;
    this.max = max;
    this.current = current;
    this.change = change;
  }

  public void setRange(int least, int most) {
    min = least;
    max = most;
    repaint();
  }

  @Override
  public String name() {
    return super.name() + ": " + current.getAsInt();
  }

  @Override
  public AccessibleRole role() {
    return AccessibleRole.SLIDER;
  }

  @Override
  protected void release(Pointer pointer) {}

  @Override
  protected void press(Pointer pointer) {
    if (pointer.isIn(track().inset(-6))) {
      drag(pointer);
    }
  }

  @Override
  protected void drag(Pointer pointer) {
    double share = (pointer.x() - track().x()) / Math.max(1, track().width());
    set(min + (int) Math.round(share * (max - min)));
  }

  @Override
  protected boolean scroll(int notches) {
    return set(current.getAsInt() - notches);
  }

  @Override
  protected boolean key(Key key) {
    return switch (key.code()) {
      case KeyEvent.VK_LEFT, KeyEvent.VK_RIGHT -> set(current.getAsInt() + key.across());
      case KeyEvent.VK_PAGE_UP -> set(current.getAsInt() + PAGE);
      case KeyEvent.VK_PAGE_DOWN -> set(current.getAsInt() - PAGE);
      case KeyEvent.VK_HOME -> set(min);
      case KeyEvent.VK_END -> set(max);
      default -> false;
    };
  }

  @Override
  void paintValue(Pen pen, Rect box, Shade ink) {
    Rect track = track();
    int filled = (int) ((long) track.width() * (current.getAsInt() - min) / Math.max(1, max - min));
    pen.fill(track, hasFocus() ? Shade.DARK : Shade.LIGHT);
    pen.fill(track.takeLeft(filled), ink);
    pen.plate(new Rect(track.x() + filled - 2, track.y() - 3, 5, 9), Shade.PAPER, Shade.INK);
    pen.right(PixelFont.TEXT, String.valueOf(current.getAsInt()), box().dropRight(4), ink);
  }

  private Rect track() {
    Rect room = label().isEmpty() ? box().dropLeft(14).dropRight(4) : valueBox();
    room = room.dropRight(PixelFont.TEXT.width(String.valueOf(max)) + 7);
    return room.centered(room.width(), 3);
  }

  private boolean set(int wanted) {
    int value = Math.max(min, Math.min(max, wanted));
    if (value != current.getAsInt()) {
      change.accept(value);
      play(Sfx.CURSOR);
    }
    return true;
  }
}
