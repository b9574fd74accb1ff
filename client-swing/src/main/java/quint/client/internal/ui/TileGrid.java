package quint.client.internal.ui;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.accessibility.AccessibleRole;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;

/** Tiles of one size in rows that scroll. The selected one follows the mouse and the arrow keys. */
public final class TileGrid<T> extends ScrollingWidget {
  private static final int GAP = 4;

  /** Draws one tile. */
  @FunctionalInterface
  public interface Painter<T> {
    void paint(Pen pen, T item, Rect box);
  }

  private final String title;
  private final Function<T, String> naming;
  private final Rect tile;
  private final Painter<T> painter;
  private Consumer<T> chosen = item -> {};
  private Consumer<T> pointed = item -> {};
  private List<T> items = List.of();
  private String empty = "";
  private int selected;

  /** The title and the names are for screen readers. */
  public TileGrid(String title, Function<T, String> naming, Rect tile, Painter<T> painter) {
    this.title = title;
    this.naming = naming;
    this.tile = tile;
    this.painter = painter;
  }

  /** Sets what a click, Enter or Space does. */
  public TileGrid<T> onChoose(Consumer<T> action) {
    chosen = action;
    return this;
  }

  /** Sets what runs when the user selects a tile. */
  public TileGrid<T> onSelect(Consumer<T> action) {
    pointed = action;
    return this;
  }

  public TileGrid<T> whenEmpty(String words) {
    empty = words;
    return this;
  }

  /** The selected tile stays selected if it is among them. */
  public void setItems(List<T> shown) {
    int same = selected().map(shown::indexOf).orElse(0);
    items = List.copyOf(shown);
    select(Math.max(0, same));
  }

  public List<T> items() {
    return items;
  }

  public Optional<T> selected() {
    return items.isEmpty() ? Optional.empty() : Optional.of(items.get(selected));
  }

  /** The height of the whole rows that fit into some height, and at least of one. */
  public int heightWithin(int room) {
    return Math.max(1, room / lineHeight()) * lineHeight();
  }

  /** Where a tile is drawn, which may be outside the grid. */
  public Rect boxOf(int index) {
    Rect cell = box().dropRight(BAR).column(index % columns(), columns(), 0);
    int row = index / columns() - first();
    return new Rect(
        cell.centerX() - tile.width() / 2,
        box().y() + GAP / 2 + row * (box().height() / fitting()),
        tile.width(),
        tile.height());
  }

  @Override
  public String name() {
    return title + ": " + selected().map(naming).orElse(empty);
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
    selected().ifPresent(chosen);
  }

  @Override
  protected void focusChanged(boolean gained) {
    if (gained) {
      selected().ifPresent(pointed);
    }
  }

  @Override
  protected void hover(Pointer pointer) {
    indexAt(pointer).filter(index -> index != selected).ifPresent(this::moveTo);
  }

  @Override
  protected void release(Pointer pointer) {
    if (!isOnBar() && indexAt(pointer).isPresent()) {
      hover(pointer);
      activate();
    }
  }

  @Override
  protected boolean scroll(int notches) {
    scrollTo(first() + notches);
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
          default -> selected + key.across() + key.down() * columns();
        };
    boolean moves =
        to != selected
            && to >= 0
            && to / columns() < lineCount()
            && (to < items.size() || key.down() > 0);
    if (moves) {
      moveTo(Math.min(to, items.size() - 1));
    }
    return moves;
  }

  @Override
  protected void paint(Pen pen) {
    if (items.isEmpty()) {
      pen.centered(PixelFont.TEXT, empty, box(), Shade.DARK);
    }
    for (int index : visible().toArray()) {
      if (index == selected) {
        pen.round(boxOf(index).inset(-2), hasFocus() ? Shade.INK : Shade.LIGHT);
      }
      painter.paint(pen, items.get(index), boxOf(index));
    }
    paintBar(pen, Shade.LIGHT, Shade.DARK);
  }

  @Override
  int lineCount() {
    return (items.size() + columns() - 1) / columns();
  }

  @Override
  int lineHeight() {
    return tile.height() + GAP;
  }

  private int columns() {
    return Math.max(1, (box().width() - BAR) / (tile.width() + GAP));
  }

  private IntStream visible() {
    return IntStream.range(
        first() * columns(), Math.min(items.size(), (first() + fitting()) * columns()));
  }

  private Optional<Integer> indexAt(Pointer pointer) {
    return visible().filter(index -> pointer.isIn(boxOf(index))).boxed().findFirst();
  }

  private void select(int index) {
    selected = index;
    int row = index / columns();
    scrollTo(Math.max(Math.min(first(), row), row - fitting() + 1));
  }

  private void moveTo(int index) {
    select(index);
    pointed.accept(items.get(index));
  }
}
