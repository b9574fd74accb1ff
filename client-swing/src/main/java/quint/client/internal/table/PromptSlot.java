package quint.client.internal.table;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.client.internal.ui.Pointer;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Widget;

/**
 * The strip of a table that is kept for a prompt bar. The bar can be moved out of it for a while.
 */
public final class PromptSlot {
  private @Nullable Widget bar;
  private int height;
  private Rect home = Rect.EMPTY;
  private @Nullable Rect moved;

  PromptSlot() {}

  /** Where it is on the stage. */
  public Rect home() {
    return home;
  }

  /** Moves the bar over the cards to make room for something else, or for null back home. */
  public void moveTo(@Nullable Rect box) {
    moved = box;
    place(home);
  }

  void fill(Widget widget, int tall) {
    bar = widget;
    height = tall;
  }

  int height() {
    return height;
  }

  void place(Rect box) {
    home = box;
    if (bar != null) {
      bar.place(moved == null ? home : moved);
    }
  }

  /** Whether there is something to choose in the bar. */
  boolean hasChoices() {
    return bar != null && bar.descendants().anyMatch(Widget::isFocusable);
  }

  /**
   * What is seen at a point that may have a spot of the table. A card covers the bar only at its
   * home.
   */
  Optional<Widget> over(Optional<Widget> spot, Pointer pointer) {
    return bar != null && (spot.isEmpty() || moved != null) && pointer.isIn(bar.box())
        ? bar.descendants().filter(each -> pointer.isIn(each.box())).reduce((outer, inner) -> inner)
        : spot;
  }
}
