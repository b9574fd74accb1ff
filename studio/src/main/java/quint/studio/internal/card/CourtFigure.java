package quint.studio.internal.card;

import java.awt.Color;
import java.io.IOException;
import quint.studio.internal.pdf.PdfPage;

/** The upper half of a jack, a queen or a king, in points from the middle of the card. */
final class CourtFigure {
  private static final Color GOLD = new Color(0xF2C94C);
  private static final Color HAIR = new Color(0xB9B2A5);

  private static final String ROBE =
      "M -46 0 C -46 -22 -34 -33 -11 -37 L 11 -37 C 34 -33 46 -22 46 0 Z";
  private static final String FACE = "M -14 -70 L 14 -70 L 14 -56 C 14 -34 -14 -34 -14 -56 Z";
  private static final String FEATURES =
      "O -6 -60 1.1 O 6 -60 1.1 M 0 -58 L 0 -52 M -3.5 -47.5 L 3.5 -47.5";
  private static final String BELT = "M -46 0 L -45.7 -4 L 45.7 -4 L 46 0 Z";

  private final PdfPage page;
  private final float x;
  private final float y;

  CourtFigure(PdfPage page, float x, float y) {
    this.page = page;
    this.x = x;
    this.y = y;
  }

  /** The index is J, Q or K. */
  void draw(String index, SuitSign suit) throws IOException {
    part(ROBE, suit.ink());
    switch (index) {
      case "K" -> drawKing();
      case "Q" -> drawQueen();
      default -> drawJack(suit.ink());
    }
    part(FEATURES, Color.BLACK);
    part(BELT, GOLD);
    suit.draw(page, x - 37, y - 83, 20, false);
  }

  private void drawKing() throws IOException {
    part("M -24 -34 L -11 -37 L 11 -37 L 24 -34 L 12 -4 L -12 -4 Z", Color.WHITE);
    part("O 0 -11 1.3 O -9 -19 1.3 O 9 -19 1.3 O -15 -30 1.3 O 15 -30 1.3", Color.BLACK);
    part("M -16 -70 L 16 -70 L 20 -46 L -20 -46 Z", HAIR);
    part(FACE, Color.WHITE);
    part("M -14 -54 C -9 -40 9 -40 14 -54 C 16 -38 8 -29 0 -22 C -8 -29 -16 -38 -14 -54 Z", HAIR);
    part("M -16 -68 L -20 -90 L -9 -79 L 0 -94 L 9 -79 L 20 -90 L 16 -68 Z", GOLD);
  }

  private void drawQueen() throws IOException {
    part("M 0 -78 C 28 -78 18 -48 27 -32 L -27 -32 C -18 -48 -28 -78 0 -78 Z", HAIR);
    part("M -6 -44 L 6 -44 L 7 -36 L 20 -32 C 16 -8 -16 -8 -20 -32 L -7 -36 Z", Color.WHITE);
    part("O -10 -30 2 O -5.5 -26 2 O 0 -24 2.6 O 5.5 -26 2 O 10 -30 2", GOLD);
    part(FACE, Color.WHITE);
    part("M -15 -68 L -17 -81 C -10 -74 -4 -77 0 -86 C 4 -77 10 -74 17 -81 L 15 -68 Z", GOLD);
    part("O -17 -83 2.5 O 0 -89 3 O 17 -83 2.5", Color.WHITE);
  }

  private void drawJack(Color ink) throws IOException {
    part("M -33 -28 L -23 -34 L 24 -4 L 5 -4 Z", GOLD);
    part("M -16 -70 L 16 -70 C 22 -56 20 -50 13 -49 L -13 -49 C -20 -50 -22 -56 -16 -70 Z", HAIR);
    part("M -10 -44 L 10 -44 L 17 -30 L 0 -35 L -17 -30 Z", Color.WHITE);
    part(FACE, Color.WHITE);
    part("M 8 -78 C 14 -94 28 -96 38 -93 C 32 -84 22 -78 8 -78 Z", GOLD);
    part("M -16 -68 C -30 -76 -12 -86 2 -85 C 16 -84 24 -76 16 -68 Z", ink);
  }

  private void part(String outline, Color fill) throws IOException {
    page.shape(Outlines.placed(Outlines.of(outline), x, y, 1), fill, Color.BLACK);
  }
}
