package quint.client.internal.ui;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** A column of rows, for a light background. Any other widget may be added as a row too. */
public final class Menu extends Widget {
  private static final int ROW_HEIGHT = 15;

  public Row item(String label, Runnable action) {
    return add(new Row(label, action));
  }

  public <T> Row choice(
      String label,
      List<T> values,
      Function<T, String> naming,
      Supplier<T> current,
      Consumer<T> change) {
    return add(new ChoiceRow<>(label, values, naming, current, change));
  }

  /** The height that it would like. Given less, its rows move closer together. */
  public int height() {
    return rows().size() * ROW_HEIGHT;
  }

  @Override
  protected void layout() {
    List<Widget> rows = rows();
    int height = Math.min(ROW_HEIGHT, box().height() / Math.max(1, rows.size()));
    for (int i = 0; i < rows.size(); i++) {
      rows.get(i).place(box().takeTop(height).moved(0, i * height));
    }
  }

  private List<Widget> rows() {
    return children().stream().filter(Widget::isVisible).toList();
  }
}
