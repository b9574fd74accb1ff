package quint.client.internal.ui;

import java.awt.event.KeyEvent;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds where the focus goes for Tab and the arrow keys. */
final class FocusTraversal {
  /** How much worse a step to the side is than a step in the direction asked for. */
  private static final int SIDEWAYS_COST = 4;

  private FocusTraversal() {}

  static Optional<Widget> next(Screen screen, Key key) {
    List<Widget> all = screen.descendants().filter(Widget::isFocusable).toList();
    Widget from = screen.focused();
    boolean tab = key.is(KeyEvent.VK_TAB);
    if (!tab && key.across() == 0 && key.down() == 0) {
      return Optional.empty();
    } else if (from == null || (tab && !from.isTabStop())) {
      return screen.firstFocus();
    }
    return tab ? inOrder(all, from, key.shift() ? -1 : 1) : towards(all, from, key);
  }

  private static Optional<Widget> inOrder(List<Widget> all, Widget from, int step) {
    int at = all.indexOf(from);
    return IntStream.rangeClosed(1, all.size())
        .mapToObj(i -> all.get(Math.floorMod(at + i * step, all.size())))
        .filter(Widget::isTabStop)
        .findFirst();
  }

  /** The nearest widget that way; at an edge, the farthest one in line the other way. */
  private static Optional<Widget> towards(List<Widget> all, Widget from, Key key) {
    Rect start = from.box();
    ToIntFunction<Widget> ahead = to -> ahead(start, to.box(), key);
    ToIntFunction<Widget> cost =
        to -> ahead.applyAsInt(to) + SIDEWAYS_COST * aside(start, to.box(), key);
    Stream<Widget> inLineBehind =
        all.stream().filter(to -> ahead.applyAsInt(to) < 0 && aside(start, to.box(), key) == 0);
    return all.stream()
        .filter(to -> ahead.applyAsInt(to) > 0 && (key.down() == 0 || isClear(start, to.box())))
        .min(Comparator.comparingInt(cost))
        .or(() -> inLineBehind.min(Comparator.comparingInt(ahead)));
  }

  /** Whether two boxes are on different lines, and not just of different heights. */
  private static boolean isClear(Rect from, Rect to) {
    return to.centerY() < from.y() || to.centerY() >= from.bottom();
  }

  private static int ahead(Rect from, Rect to, Key key) {
    return (to.centerX() - from.centerX()) * key.across()
        + (to.centerY() - from.centerY()) * key.down();
  }

  private static int aside(Rect from, Rect to, Key key) {
    return key.across() == 0
        ? Math.max(0, Math.max(from.x(), to.x()) - Math.min(from.right(), to.right()) + 1)
        : SIDEWAYS_COST
            * Math.max(0, Math.max(from.y(), to.y()) - Math.min(from.bottom(), to.bottom()) + 1);
  }
}
