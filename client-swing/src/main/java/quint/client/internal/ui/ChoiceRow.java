package quint.client.internal.ui;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.accessibility.AccessibleRole;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.sound.Sfx;

/** A row that steps through some values, with a click or with Left and Right. */
public final class ChoiceRow<T> extends Row {
  private final Function<T, String> naming;
  private final Supplier<T> current;
  private final Consumer<T> change;
  private final List<T> values;

  public ChoiceRow(
      String label,
      List<T> values,
      Function<T, String> naming,
      Supplier<T> current,
      Consumer<T> change) {
    super(label, () -> {});
    this.values = values;
    this.naming = naming;
    this.current = current;
    this.change = change;
  }

  @Override
  public String name() {
    return super.name() + ": " + naming.apply(current.get());
  }

  @Override
  public AccessibleRole role() {
    return AccessibleRole.COMBO_BOX;
  }

  @Override
  public void activate() {
    step(1);
  }

  @Override
  protected void release(Pointer pointer) {
    if (isFocusable() && pointer.isIn(box())) {
      step(pointer.isIn(valueBox().moved(-6, 0).takeLeft(24)) ? -1 : 1);
    }
  }

  @Override
  protected boolean key(Key key) {
    if (key.across() != 0) {
      step(key.across());
    }
    return key.across() != 0;
  }

  @Override
  void paintValue(Pen pen, Rect box, Shade ink) {
    Shade arrows = hasFocus() ? Shade.PAPER : Shade.LIGHT;
    pen.left(PixelFont.TEXT, "◀", box, arrows);
    pen.centered(PixelFont.TEXT, naming.apply(current.get()), box.inset(7, 0), ink);
    pen.right(PixelFont.TEXT, "▶", box, arrows);
  }

  private void step(int by) {
    change.accept(values.get(Math.floorMod(values.indexOf(current.get()) + by, values.size())));
    play(Sfx.SELECT);
    repaint();
  }
}
