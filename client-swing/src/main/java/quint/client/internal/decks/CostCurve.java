package quint.client.internal.decks;

import java.util.Map;
import java.util.stream.Collectors;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Widget;
import quint.effects.Deck;

/** A bar for each cost, as high as a deck has cards of it. */
final class CostCurve extends Widget {
  static final int HEIGHT = 34;

  private static final int LABEL = 9;

  private final CardPool pool;
  private Map<String, Integer> bars = Map.of();

  CostCurve(CardPool pool) {
    this.pool = pool;
    setVisible(!pool.costName().isEmpty());
  }

  void show(Deck deck) {
    bars = pool.curve(deck);
  }

  @Override
  public String name() {
    return bars.entrySet().stream()
        .map(bar -> bar.getValue() + " at " + bar.getKey())
        .collect(Collectors.joining(", ", "Cards by " + pool.costName() + ": ", ""));
  }

  @Override
  protected void paint(Pen pen) {
    int tallest = Math.max(4, bars.values().stream().mapToInt(Integer::intValue).max().orElse(0));
    int room = box().height() - 2 * LABEL - 1;
    pen.fill(box().dropBottom(LABEL).takeBottom(1), Shade.INK);
    int at = 0;
    for (Map.Entry<String, Integer> bar : bars.entrySet()) {
      Rect column = box().column(at++, bars.size(), 0);
      pen.centered(
          PixelFont.TEXT,
          bar.getKey(),
          column.takeBottom(LABEL).inset(-4, 0).moved(0, 1),
          Shade.INK);
      if (bar.getValue() > 0) {
        Rect filled =
            column
                .dropBottom(LABEL + 1)
                .takeBottom(Math.max(1, room * bar.getValue() / tallest))
                .inset(1, 0);
        pen.fill(filled, Shade.LIGHT);
        pen.fill(filled.takeTop(1), Shade.DARK);
        pen.centered(
            PixelFont.TEXT,
            String.valueOf(bar.getValue()),
            filled.takeTop(LABEL).inset(-4, 0).moved(0, -LABEL),
            Shade.DARK);
      }
    }
  }
}
