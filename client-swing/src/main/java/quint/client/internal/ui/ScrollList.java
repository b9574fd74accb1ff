package quint.client.internal.ui;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.accessibility.AccessibleRole;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.sound.Sfx;

/** A list of any length with one selected item, for a light background. */
public final class ScrollList<T> extends ScrollingWidget {
  /** Draws one item, over a dark bar if it is the focused one. {@code ink} is legible on both. */
  @FunctionalInterface
  public interface Painter<T> {
    void paint(Pen pen, T item, Rect box, Shade ink);
  }

  private final String title;
  private final Function<T, String> naming;
  private Painter<T> painter;
  private Consumer<T> chosen = item -> {};
  private Consumer<T> pointed = item -> {};
  private List<T> items = List.of();
  private String empty = "";
  private int rowHeight = 12;
  private int selected;
  private boolean followsMouse = true;

  /** A list that shows each item's name. The title is for screen readers. */
  public ScrollList(String title, Function<T, String> naming) {
    this.title = title;
    this.naming = naming;
    this.painter =
        (pen, item, box, ink) -> pen.left(PixelFont.TEXT, naming.apply(item), box.inset(3, 0), ink);
  }

  public ScrollList<T> paintedBy(int height, Painter<T> rows) {
    rowHeight = height;
    painter = rows;
    return this;
  }

  /** Sets what a click, Enter or Space does. */
  public ScrollList<T> onChoose(Consumer<T> action) {
    chosen = action;
    return this;
  }

  /** Sets what runs when the user selects an item, or comes back to the list. */
  public ScrollList<T> onSelect(Consumer<T> action) {
    pointed = action;
    return this;
  }

  /** Makes the selection wait for a click instead of following the mouse. */
  public ScrollList<T> selectOnClick() {
    followsMouse = false;
    return this;
  }

  public ScrollList<T> whenEmpty(String words) {
    empty = words;
    return this;
  }

  public void setItems(List<T> shown) {
    items = List.copyOf(shown);
    selected = Math.max(0, Math.min(selected, items.size() - 1));
    repaint();
  }

  public List<T> items() {
    return items;
  }

  public Optional<T> selected() {
    return items.isEmpty() ? Optional.empty() : Optional.of(items.get(selected));
  }

  /** Selects an item and scrolls to it, without running {@link #onSelect}. */
  public void select(int index) {
    selected = Math.max(0, Math.min(index, items.size() - 1));
    scrollTo(Math.max(Math.min(first(), selected), selected - fitting() + 1));
  }

  /** Where an item is drawn, which may be outside the list. */
  public Rect boxOf(int index) {
    return box()
        .dropRight(overflows() ? BAR : 0)
        .takeTop(rowHeight)
        .moved(0, (index - first()) * rowHeight);
  }

  @Override
  public String name() {
    return title
        + ": "
        + selected()
            .map(item -> naming.apply(item) + ", " + (selected + 1) + " of " + items.size())
            .orElse(empty);
  }

  @Override
  public AccessibleRole role() {
    return AccessibleRole.LIST;
  }

  @Override
  public boolean isFocusable() {
    return !items.isEmpty();
  }

  @Override
  public void activate() {
    if (!items.isEmpty()) {
      play(Sfx.SELECT);
      chosen.accept(items.get(selected));
    }
  }

  @Override
  protected void focusChanged(boolean gained) {
    if (gained && followsMouse) {
      selected().ifPresent(pointed);
    }
  }

  @Override
  protected void hover(Pointer pointer) {
    if (followsMouse && indexAt(pointer) >= 0) {
      moveTo(indexAt(pointer));
    }
  }

  @Override
  protected void release(Pointer pointer) {
    if (!isOnBar() && indexAt(pointer) >= 0) {
      moveTo(indexAt(pointer));
      activate();
    }
  }

  @Override
  protected boolean key(Key key) {
    int to =
        switch (key.code()) {
          case KeyEvent.VK_PAGE_UP -> Math.max(0, selected - fitting());
          case KeyEvent.VK_PAGE_DOWN -> Math.min(items.size() - 1, selected + fitting());
          case KeyEvent.VK_HOME -> 0;
          case KeyEvent.VK_END -> items.size() - 1;
          default -> key.down() == 0 ? -1 : selected + key.down();
        };
    boolean inside = to >= 0 && to < items.size();
    if (inside) {
      moveTo(to);
    }
    return inside;
  }

  @Override
  protected void paint(Pen pen) {
    if (items.isEmpty()) {
      pen.paragraph(PixelFont.TEXT, empty, box().inset(3, 2), Shade.DARK);
    }
    for (int i = first(); i < Math.min(items.size(), first() + fitting()); i++) {
      if (i == selected) {
        pen.round(boxOf(i), hasFocus() ? Shade.INK : Shade.LIGHT);
      }
      painter.paint(
          pen, items.get(i), boxOf(i), i == selected && hasFocus() ? Shade.PAPER : Shade.INK);
    }
    paintBar(pen, Shade.LIGHT, Shade.DARK);
  }

  @Override
  int lineCount() {
    return items.size();
  }

  @Override
  int lineHeight() {
    return rowHeight;
  }

  private int indexAt(Pointer pointer) {
    int row = (int) Math.floor((pointer.y() - box().y()) / rowHeight);
    int index = first() + row;
    return row >= 0 && row < fitting() && index < items.size() && pointer.isIn(boxOf(index))
        ? index
        : -1;
  }

  private void moveTo(int index) {
    if (index != selected) {
      select(index);
      play(Sfx.CURSOR);
      pointed.accept(items.get(index));
    }
  }
}
