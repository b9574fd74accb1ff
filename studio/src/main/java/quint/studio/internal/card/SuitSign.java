package quint.studio.internal.card;

import java.awt.Color;
import java.awt.Shape;
import java.io.IOException;
import java.util.Optional;
import java.util.stream.Stream;
import quint.engine.Attribute;
import quint.studio.internal.pdf.PdfPage;

/** The four usual suits. Their shapes tell them apart, so they need no colour. */
@SuppressWarnings("ImmutableEnumChecker") // The shapes are never changed.
enum SuitSign {
  CLUBS(
      false,
      "O 0 -27 22 O -25 10 22 O 25 10 22 O 0 0 12 M -3 0 L 3 0 C 3 28 7 41 17 50 L -17 50 C -7 41 -3 28 -3 0 Z"),
  DIAMONDS(
      true,
      "M 0 -52 C 11 -33 24 -16 39 0 C 24 16 11 33 0 52 C -11 33 -24 16 -39 0 C -24 -16 -11 -33 0 -52 Z"),
  HEARTS(
      true,
      "M 0 -25 C 6 -55 46 -54 46 -20 C 46 5 14 24 0 50 C -14 24 -46 5 -46 -20 C -46 -54 -6 -55 0 -25 Z"),
  SPADES(
      false,
      "M 0 -52 C 14 -28 44 -12 44 12 C 44 38 12 40 3 19 C 4 34 9 44 17 50 L -17 50 C -9 44 -4 34 -3 19 C -12 40 -44 38 -44 12 C -44 -12 -14 -28 0 -52 Z");

  private static final float HEIGHT = 100;

  private final Color ink;
  private final Shape shape;

  SuitSign(boolean red, String outline) {
    this.ink = red ? new Color(0xC8102E) : Color.BLACK;
    this.shape = Outlines.of(outline);
  }

  static Optional<SuitSign> of(Attribute.Value suit) {
    return Stream.of(values()).filter(sign -> sign.name().equalsIgnoreCase(suit.id())).findAny();
  }

  Color ink() {
    return ink;
  }

  /** Draws it about a point. */
  void draw(PdfPage page, float x, float y, float height, boolean upsideDown) throws IOException {
    page.shape(Outlines.placed(shape, x, y, (upsideDown ? -height : height) / HEIGHT), ink, ink);
  }
}
