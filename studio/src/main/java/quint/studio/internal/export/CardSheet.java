package quint.studio.internal.export;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import quint.engine.CardKind;

/**
 * Cards in a grid, row by row, as Tabletop Simulator cuts them out. It advises at most 4,096 pixels
 * a side, and takes the last slot for what others see of a card in a hand, so that holds the back.
 */
record CardSheet(List<CardKind> kinds) {
  static final int DOTS = 200;

  private static final int CARD_WIDTH = 500;
  private static final int CARD_HEIGHT = 700;
  private static final int MAX_SIDE = 4096;
  private static final int MOST_COLUMNS = MAX_SIDE / CARD_WIDTH;
  private static final int MOST_CARDS = MOST_COLUMNS * (MAX_SIDE / CARD_HEIGHT) - 1;

  /** As many sheets as these cards need. */
  static List<CardSheet> holding(List<CardKind> kinds) {
    return IntStream.iterate(0, first -> first < kinds.size(), first -> first + MOST_CARDS)
        .mapToObj(
            first ->
                new CardSheet(kinds.subList(first, Math.min(kinds.size(), first + MOST_CARDS))))
        .toList();
  }

  int rows() {
    return Math.max(2, kinds.size() / MOST_COLUMNS + 1);
  }

  int columns() {
    return Math.max(2, kinds.size() / rows() + 1);
  }

  BufferedImage paint(CardImages images) throws IOException {
    BufferedImage sheet =
        new BufferedImage(
            columns() * CARD_WIDTH, rows() * CARD_HEIGHT, BufferedImage.TYPE_3BYTE_BGR);
    Graphics2D pen = sheet.createGraphics();
    pen.fillRect(0, 0, sheet.getWidth(), sheet.getHeight());
    for (int slot = 0; slot < kinds.size(); slot++) {
      pen.drawImage(
          images.front(kinds.get(slot), DOTS),
          slot % columns() * CARD_WIDTH,
          slot / columns() * CARD_HEIGHT,
          null);
    }
    pen.drawImage(
        images.back(DOTS), sheet.getWidth() - CARD_WIDTH, sheet.getHeight() - CARD_HEIGHT, null);
    pen.dispose();
    return sheet;
  }
}
