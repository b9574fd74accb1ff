package quint.studio.internal.pdf;

import java.io.IOException;
import quint.engine.Card;

/** Draws a card as a diagram shows it: its value and its name. */
public final class SmallCard {
  public static final float WIDTH = 50;
  public static final float HEIGHT = 46;

  private static final float CORNER = 4;
  private static final float NAME = 8.5f;
  private static final float SMALLEST_NAME = 6;

  private SmallCard() {}

  /** A card whose value is not the printed one is shaded, and says which that is. */
  public static void draw(PdfPage page, Card card, int value, float x, float y) throws IOException {
    boolean changed = value != card.kind().value() && !card.kind().isMarker();
    page.roundedBox(x, y, WIDTH, HEIGHT, CORNER, changed ? 0.88f : 1, 0);
    page.centred(String.valueOf(value), TextStyle.bold(20), x, y + (changed ? 1 : 4), WIDTH);
    if (changed) {
      page.centred("printed " + card.kind().value(), TextStyle.plain(6), x, y + 23, WIDTH);
    }
    String name = card.kind().name();
    float fitting = (WIDTH - 5) / Math.max(1, page.font().width(name, 1));
    TextStyle style = TextStyle.plain(Math.max(SMALLEST_NAME, Math.min(NAME, fitting)));
    page.centred(name, style, x + 2, y + HEIGHT - 6 - style.size(), WIDTH - 4);
  }

  /** The outline of a place with no card in it. */
  public static void drawGap(PdfPage page, float x, float y) throws IOException {
    page.roundedBox(x, y, WIDTH, HEIGHT, CORNER, 1, 0.82f);
  }
}
