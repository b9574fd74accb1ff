package quint.studio.internal.print;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import quint.engine.CardKind;
import quint.studio.internal.pdf.Pdf;
import quint.studio.internal.pdf.PdfPage;
import quint.studio.internal.pdf.TextStyle;

/** Draws a card at 2.5 by 3.5 inches. Long text takes the picture's room, and then gets smaller. */
final class PokerCard {
  static final float WIDTH = 180;
  static final float HEIGHT = 252;

  private static final float BORDER = 7;
  private static final float MARGIN = 16;
  private static final float INNER = WIDTH - 2 * MARGIN;
  private static final float HEADER = 48;
  private static final float FOOTER = 26;
  private static final float PICTURE = 104;
  private static final float SMALLEST_PICTURE = 40;
  private static final float TEXT = 10;
  private static final float SMALLEST_TEXT = 4;

  private final Pdf pdf;

  private final Function<CardKind, BufferedImage> portraits;
  private final Map<String, PDImageXObject> pictures = new HashMap<>();

  PokerCard(Pdf pdf, Function<CardKind, BufferedImage> portraits) {
    this.pdf = pdf;

    this.portraits = portraits;
  }

  void draw(PdfPage page, CardKind kind, float x, float y) throws IOException {
    page.roundedBox(x + BORDER, y + BORDER, WIDTH - 2 * BORDER, HEIGHT - 2 * BORDER, 7, 1, 0);
    drawHeader(page, kind, x + MARGIN, y + MARGIN);
    float room = HEIGHT - HEADER - FOOTER;
    TextStyle style = TextStyle.plain(TEXT);
    List<String> lines = pdf.font().wrap(kind.text(), TEXT, INNER);
    while (lines.size() * style.lineHeight() > room - SMALLEST_PICTURE
        && style.size() > SMALLEST_TEXT) {
      style = TextStyle.plain(style.size() - 0.5f);
      lines = pdf.font().wrap(kind.text(), style.size(), INNER);
    }
    float side = Math.max(0, Math.min(PICTURE, room - 8 - lines.size() * style.lineHeight()));
    if (side > 0) {
      page.picture(picture(kind), x + (WIDTH - side) / 2, y + HEADER, side);
    }
    float top = y + HEADER + side + 8;
    for (int line = 0;
        line < lines.size() && top + style.lineHeight() <= y + HEIGHT - FOOTER + 1;
        line++) {
      page.centred(lines.get(line), style, x + MARGIN - 1, top, INNER + 2);
      top += style.lineHeight();
    }
    page.centred(footer(kind), TextStyle.bold(8), x + MARGIN, y + HEIGHT - FOOTER + 3, INNER);
  }

  private void drawHeader(PdfPage page, CardKind kind, float x, float y) throws IOException {
    String value = kind.role() == CardKind.Role.EFFECT ? "" : String.valueOf(kind.value());
    float badge = value.isEmpty() ? 0 : Math.max(26, pdf.font().width(value, 18) + 8);
    if (badge > 0) {
      page.roundedBox(x, y, badge, 26, 5, 0, 0);
      page.centred(value, new TextStyle(18, true, 1), x, y + 1.5f, badge);
    }
    float room = INNER - badge - 4;
    float size =
        Math.max(7, Math.min(15, (room - 1) / Math.max(1, pdf.font().width(kind.name(), 1))));
    page.centred(kind.name(), TextStyle.bold(size), x + badge + 4, y + 13 - size * 0.65f, room);
  }

  private static String footer(CardKind kind) {
    List<String> parts = new ArrayList<>();
    if (kind.isMarker()) {
      parts.add(kind.role() == CardKind.Role.EFFECT ? "lasting effect" : "counter");
    }
    kind.constants().forEach((name, value) -> parts.add(name + " " + value));
    parts.addAll(kind.tags());
    return String.join(" \u00B7 ", parts);
  }

  private PDImageXObject picture(CardKind kind) throws IOException {
    PDImageXObject picture = pictures.get(kind.id());
    if (picture == null) {
      picture = pdf.embed(portraits.apply(kind));
      pictures.put(kind.id(), picture);
    }
    return picture;
  }
}
