package quint.studio.internal.card;

import java.io.IOException;
import java.util.Optional;
import java.util.stream.Collectors;
import quint.art.internal.SuitAndRank;
import quint.engine.Attribute;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.studio.internal.pdf.PdfPage;
import quint.studio.internal.pdf.TextStyle;

/**
 * The face of a card that has one of the four usual suits and a rank.
 *
 * @param index the rank in short, such as "Q" or "10"
 * @param isNamedAsUsual whether the card's name says no more than its rank and suit
 */
record PlayingFace(SuitSign suit, String index, boolean isNamedAsUsual) {
  /** The room that the indexes take at each side. */
  static final float MARGIN = 38;

  private static final float MIDDLE_X = PokerCard.WIDTH / 2;
  private static final float MIDDLE_Y = PokerCard.HEIGHT / 2;
  private static final float PIP = 34;
  private static final float COLUMN = 31;
  private static final float FURTHEST = 78;
  private static final float FRAME = 100;

  /** From 2 up: how many pips each side column has, and then the heights of the middle ones. */
  private static final float[][] PIPS = {
    {0, -1, 1},
    {0, -1, 0, 1},
    {2},
    {2, 0},
    {3},
    {3, -0.5f},
    {3, -0.5f, 0.5f},
    {4, 0},
    {4, -2 / 3f, 2 / 3f}
  };

  /** Empty for any other card. */
  static Optional<PlayingFace> of(Components box, CardKind kind) {
    return SuitAndRank.of(box, kind)
        .flatMap(
            card ->
                SuitSign.of(card.suit())
                    .map(sign -> new PlayingFace(sign, index(card.rank()), card.isNamedAsUsual())));
  }

  /** Whether such a face shows this attribute. */
  static boolean shows(Attribute attribute) {
    return attribute.name().equals("suit") || attribute.name().equals("rank");
  }

  private static String index(Attribute.Value rank) {
    return SuitAndRank.index(rank)
        .orElseGet(
            () ->
                rank.title()
                    .codePoints()
                    .limit(2)
                    .mapToObj(Character::toString)
                    .collect(Collectors.joining()));
  }

  /** The rank and the suit in two corners of the card. */
  void drawIndexes(PdfPage page) throws IOException {
    TextStyle style = TextStyle.bold(index.length() > 1 ? 20 : 23);
    page.bothWaysUp(
        MIDDLE_X,
        MIDDLE_Y,
        () -> {
          page.around(index, style.in(suit.ink()), 22, 33 - style.size());
          suit.draw(page, 22, 47, 17, false);
        });
  }

  /** Its pips, or its figure. */
  void drawMiddle(PdfPage page) throws IOException {
    float x = MIDDLE_X;
    float y = MIDDLE_Y;
    if (index.matches("[JQK]")) {
      float half = MIDDLE_X - MARGIN;
      page.roundedBox(x - half, y - FRAME, 2 * half, 2 * FRAME, 4, 1, 0);
      page.bothWaysUp(x, y, () -> new CourtFigure(page, x, y).draw(index, suit));
    } else if (index.matches("[2-9]|10")) {
      drawPips(page, PIPS[Integer.parseInt(index) - 2], x, y);
    } else if (index.matches("[A1]")) {
      suit.draw(page, x, y, 2.2f * PIP, false);
    } else {
      page.around(index, TextStyle.bold(56).in(suit.ink()), x, y - 72);
      suit.draw(page, x, y + 32, 1.6f * PIP, false);
    }
  }

  private void drawPips(PdfPage page, float[] layout, float x, float y) throws IOException {
    int rows = (int) layout[0];
    for (int row = 0; row < rows; row++) {
      float height = 2f * row / (rows - 1) - 1;
      suit.draw(page, x - COLUMN, y + height * FURTHEST, PIP, height > 0);
      suit.draw(page, x + COLUMN, y + height * FURTHEST, PIP, height > 0);
    }
    for (int at = 1; at < layout.length; at++) {
      suit.draw(page, x, y + layout[at] * FURTHEST, PIP, layout[at] > 0);
    }
  }
}
