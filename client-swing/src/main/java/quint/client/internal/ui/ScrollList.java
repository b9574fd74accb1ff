package quint.client.internal.ui;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.accessibility.AccessibleRole;
import org.jspecify.annotations.Nullable;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.sound.Sfx;

/**
 * A list of any length with one selected item, for a light background: in lines, or in rows of
 * tiles.
 */
public final class ScrollList<T> extends ScrollingWidget {
  /** Draws one item, over a dark bar if it is the focused one. {@code ink} is legible on both. */
  @FunctionalInterface
  public interface Painter<T> {
    void paint(Pen pen, T item, Rect box, Shade ink);
  }

  /** The least room between two tiles. */
  private static final int GAP = 3;

  private final String title;
  private final Function<T, String> naming;
  private Painter<T> painter;
  private Consumer<T> chosen = item -> {};
  private Consumer<T> pointed = item -> {};
  private List<T> items = List.of();
  private String empty = "";
  private int rowHeight = 12;
  private @Nullable Rect tile;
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

  /** Has the items side by side, as tiles of one size. */
  public ScrollList<T> tiled(Rect size, Painter<T> tiles) {
    tile = size;
    return paintedBy(size.height() + GAP + 1, tiles);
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

  /** The selection keeps its place or, among tiles, its item. */
  public void setItems(List<T> shown) {
    int same = selected().map(shown::indexOf).orElse(0);
    boolean stays =
        tile == null
            || (selected < shown.size() && selected().equals(Optional.of(shown.get(selected))));
    items = List.copyOf(shown);
    if (stays) {
      selected = Math.max(0, Math.min(selected, items.size() - 1));
      repaint();
    } else {
      select(same);
    }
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
    int row = selected / columns();
    scrollTo(Math.max(Math.min(first(), row), row - fitting() + 1));
  }

  /** The height of the whole rows that fit into some height, and at least of one. */
  public int heightWithin(int room) {
    return Math.max(1, room / rowHeight) * rowHeight;
  }

  /** The size that shows every tile, within some width. */
  public Rect sizeOfTiles(int width) {
    int columns = Math.max(1, Math.min(items.size(), columns(width)));
    return new Rect(
        0,
        0,
        columns * (Objects.requireNonNull(tile).width() + GAP),
        Math.max(1, rows(columns)) * rowHeight);
  }

  /** Where an item is drawn, which may be outside the list. */
  public Rect boxOf(int index) {
    Rect room = box().dropRight(overflows() ? BAR : 0);
    int row = index / columns() - first();
    if (tile == null) {
      return room.takeTop(rowHeight).moved(0, row * rowHeight);
    }
    Rect cell = room.column(index % columns(), columns(), 0);
    return tile.moved(
        cell.centerX() - tile.width() / 2, room.y() + 2 + row * (room.height() / fitting()));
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
  protected boolean scroll(int notches) {
    scrollTo(first() + (tile == null ? 2 : 1) * notches);
    return true;
  }

  @Override
  protected boolean key(Key key) {
    int page = columns() * fitting();
    int to =
        switch (key.code()) {
          case KeyEvent.VK_PAGE_UP -> Math.max(0, selected - page);
          case KeyEvent.VK_PAGE_DOWN -> Math.min(items.size() - 1, selected + page);
          case KeyEvent.VK_HOME -> 0;
          case KeyEvent.VK_END -> items.size() - 1;
          default -> step(key);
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
    for (int i : visible().toArray()) {
      if (i == selected) {
        pen.round(boxOf(i).inset(tile == null ? 0 : -2), hasFocus() ? Shade.INK : Shade.LIGHT);
      }
      painter.paint(
          pen, items.get(i), boxOf(i), i == selected && hasFocus() ? Shade.PAPER : Shade.INK);
    }
    paintBar(pen, Shade.LIGHT, Shade.DARK);
  }

  @Override
  int lineCount() {
    return rows(columns());
  }

  @Override
  int lineHeight() {
    return rowHeight;
  }

  /** Where an arrow key leads, or -1. Down leads into a last row that is short. */
  private int step(Key key) {
    int to = selected + (tile == null ? 0 : key.across()) + key.down() * columns();
    return to == selected
        ? -1
        : key.down() > 0 && to / columns() < lineCount() ? Math.min(to, items.size() - 1) : to;
  }

  /** The scroll bar takes room only if it is needed. */
  private int columns() {
    int columns = columns(box().width());
    return rows(columns) > fitting() ? columns(box().width() - BAR) : columns;
  }

  private int columns(int width) {
    return tile == null ? 1 : Math.max(1, width / (tile.width() + GAP));
  }

  private int rows(int columns) {
    return (items.size() + columns - 1) / columns;
  }

  private IntStream visible() {
    return IntStream.range(
        first() * columns(), Math.min(items.size(), (first() + fitting()) * columns()));
  }

  private int indexAt(Pointer pointer) {
    return visible().filter(index -> pointer.isIn(boxOf(index))).findFirst().orElse(-1);
  }

  private void moveTo(int index) {
    if (index != selected) {
      select(index);
      play(Sfx.CURSOR);
      pointed.accept(items.get(index));
    }
  }
}
