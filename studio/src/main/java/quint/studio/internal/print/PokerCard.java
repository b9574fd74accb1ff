package quint.studio.internal.print;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

  void draw(PdfPage sheet, CardKind kind, float x, float y) throws IOException {
    sheet.plate(x + BORDER, y + BORDER, WIDTH - 2 * BORDER, HEIGHT - 2 * BORDER, 7, 1, 0);
    drawHeader(sheet, kind, x + MARGIN, y + MARGIN);
    float room = HEIGHT - HEADER - FOOTER;
    TextStyle type = TextStyle.plain(TEXT);
    List<String> lines = pdf.lettering().wrap(kind.text(), TEXT, INNER);
    while (lines.size() * type.lineHeight() > room - SMALLEST_PICTURE
        && type.size() > SMALLEST_TEXT) {
      type = TextStyle.plain(type.size() - 0.5f);
      lines = pdf.lettering().wrap(kind.text(), type.size(), INNER);
    }
    float side = Math.max(0, Math.min(PICTURE, room - 8 - lines.size() * type.lineHeight()));
    if (side > 0) {
      sheet.picture(picture(kind), x + (WIDTH - side) / 2, y + HEADER, side);
    }
    float top = y + HEADER + side + 8;
    for (int line = 0;
        line < lines.size() && top + type.lineHeight() <= y + HEIGHT - FOOTER + 1;
        line++) {
      sheet.centred(lines.get(line), type, x + MARGIN - 1, top, INNER + 2);
      top += type.lineHeight();
    }
    sheet.centred(footer(kind), TextStyle.bold(8), x + MARGIN, y + HEIGHT - FOOTER + 3, INNER);
  }

  private void drawHeader(PdfPage sheet, CardKind kind, float x, float y) throws IOException {
    String value = kind.role() == CardKind.Role.EFFECT ? "" : String.valueOf(kind.value());
    float badge = value.isEmpty() ? 0 : Math.max(26, pdf.lettering().width(value, 18) + 8);
    if (badge > 0) {
      sheet.plate(x, y, badge, 26, 5, 0, 0);
      sheet.centred(value, new TextStyle(18, true, 1), x, y + 1.5f, badge);
    }
    float room = INNER - badge - 4;
    float size =
        Math.max(7, Math.min(15, (room - 1) / Math.max(1, pdf.lettering().width(kind.name(), 1))));
    sheet.centred(kind.name(), TextStyle.bold(size), x + badge + 4, y + 13 - size * 0.65f, room);
  }

  private static String footer(CardKind kind) {
    Stream<String> role =
        kind.isMarker()
            ? Stream.of(kind.role() == CardKind.Role.EFFECT ? "lasting effect" : "counter")
            : Stream.empty();
    Stream<String> numbers =
        kind.constants().entrySet().stream()
            .map(constant -> constant.getKey() + " " + constant.getValue());
    return Stream.of(role, numbers, kind.tags().stream())
        .flatMap(words -> words)
        .collect(Collectors.joining(" \u00B7 "));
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
