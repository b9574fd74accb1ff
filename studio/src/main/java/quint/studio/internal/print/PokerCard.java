package quint.studio.internal.print;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.jspecify.annotations.Nullable;
import quint.effects.Pack;
import quint.effects.internal.words.English;
import quint.engine.Attribute;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.Components;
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
  private static final String COST = "cost";
  private static final float SMALLEST_TEXT = 4;

  private static final float STATS = 26;
  private static final int MOST_STATS = 4;

  /** Reminders give way before the text gets smaller than this. */
  private static final float READABLE_TEXT = 7;

  private final Pdf pdf;
  private final Pack pack;
  private final Components box;

  private final Function<CardKind, BufferedImage> portraits;
  private final Map<String, PDImageXObject> pictures = new HashMap<>();
  private final Set<String> cutShort = new LinkedHashSet<>();

  PokerCard(Pdf pdf, Pack pack, Function<CardKind, BufferedImage> portraits) {
    this.pack = pack;
    this.box = pack.rules().components();
    this.pdf = pdf;

    this.portraits = portraits;
  }

  void draw(PdfPage page, CardKind kind, float x, float y) throws IOException {
    page.roundedBox(x + BORDER, y + BORDER, WIDTH - 2 * BORDER, HEIGHT - 2 * BORDER, 7, 1, 0);
    PlayingFace face = PlayingFace.of(box, kind).orElse(null);
    if (face == null) {
      drawHeader(page, kind, x + MARGIN, y + MARGIN, INNER);
      drawBody(page, kind, null, x + MARGIN, y, INNER);
      return;
    }
    face.drawIndexes(page, x, y);
    if (face.isNamedAsUsual() && kind.text().isEmpty() && !hasOwnPicture(kind)) {
      face.drawMiddle(page, x, y);
      page.centred(
          footer(kind, face),
          TextStyle.bold(7),
          x + PlayingFace.MARGIN,
          y + HEIGHT - 21,
          WIDTH - 2 * PlayingFace.MARGIN);
    } else {
      float width = WIDTH - 2 * PlayingFace.MARGIN;
      drawName(page, kind, x + PlayingFace.MARGIN, y + MARGIN, width);
      drawBody(page, kind, face, x + PlayingFace.MARGIN, y, width);
    }
  }

  /** Names the cards drawn so far whose text is too long for them. */
  Optional<String> warning() {
    return cutShort.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "The text of "
                + English.list(cutShort.stream().limit(10).toList(), "")
                + (cutShort.size() > 10 ? " and others" : "")
                + " does not fit, and is cut short. The rules sheet has it whole. To shorten it, give the card a \"text\".");
  }

  private boolean hasOwnPicture(CardKind kind) {
    return Stream.of(".txt", ".png")
        .anyMatch(end -> pack.text("art/" + kind.id() + end).isPresent());
  }

  /** The picture, the text and the footer, in a column of the card whose top is at {@code y}. */
  private void drawBody(
      PdfPage page, CardKind kind, @Nullable PlayingFace face, float x, float y, float width)
      throws IOException {
    List<String> stats = stats(kind);
    float room = HEIGHT - HEADER - FOOTER - (stats.isEmpty() ? 0 : STATS + 4);
    List<String> paragraphs = Stream.concat(Stream.of(kind.text()), reminders(kind)).toList();
    TextStyle style = styleFor(paragraphs, width, room);
    if (style.size() < READABLE_TEXT) {
      paragraphs = List.of(kind.text());
      style = styleFor(paragraphs, width, room);
    }
    List<String> lines = wrap(paragraphs, style, width);
    int ownLines = wrap(List.of(kind.text()), style, width).size();
    float side = Math.max(0, Math.min(PICTURE, room - 8 - lines.size() * style.lineHeight()));
    if (face != null && !hasOwnPicture(kind)) {
      face.suit().draw(page, x + width / 2, y + HEADER + side / 2, side * 0.7f, false);
    } else if (side > 0) {
      page.picture(picture(kind), x + (width - side) / 2, y + HEADER, side);
    }
    float top = y + HEADER + side + 8;
    for (int line = 0; line < lines.size(); line++) {
      if (top + style.lineHeight() > y + HEADER + room + 1) {
        cutShort.add(kind.name());
        break;
      }
      page.centred(
          lines.get(line),
          line < ownLines ? style : TextStyle.faint(style.size()),
          x - 1,
          top,
          width + 2);
      top += style.lineHeight();
    }
    drawStats(page, kind, x, y + HEIGHT - FOOTER - STATS, width);
    String footer = footer(kind, face);
    float fitting = box.isBasic() ? 8 : (width - 1) / Math.max(1, pdf.font().width(footer, 1));
    page.centred(
        footer,
        TextStyle.bold(Math.max(SMALLEST_TEXT, Math.min(8, fitting))),
        x,
        y + HEIGHT - FOOTER + 3,
        width);
  }

  /** The largest that leaves room for a picture, or else the smallest. */
  private TextStyle styleFor(List<String> paragraphs, float width, float room) throws IOException {
    TextStyle style = TextStyle.plain(TEXT);
    while (wrap(paragraphs, style, width).size() * style.lineHeight() > room - SMALLEST_PICTURE
        && style.size() > SMALLEST_TEXT) {
      style = TextStyle.plain(style.size() - 0.5f);
    }
    return style;
  }

  private List<String> wrap(List<String> paragraphs, TextStyle style, float width)
      throws IOException {
    List<String> lines = new ArrayList<>();
    for (String paragraph : paragraphs) {
      lines.addAll(pdf.font().wrap(paragraph, style.size(), width));
    }
    return lines;
  }

  private Stream<String> reminders(CardKind kind) {
    return box.cardNumbers().stream()
        .filter(
            number ->
                number.role() == CardNumber.Role.KEYWORD
                    && number.printedOn(kind) > 0
                    && !number.text().isEmpty())
        .map(number -> number.name() + ": " + number.text());
  }

  /**
   * The shown constants that get a box each. Where cards have no value, a cost takes the corner
   * instead.
   */
  private List<String> stats(CardKind kind) {
    return box.isBasic() || PlayingFace.of(box, kind).isPresent()
        ? List.of()
        : pack.presentation().shownConstants().stream()
            .filter(
                id ->
                    kind.constants().containsKey(id)
                        && box.cardNumber(id).isPresent()
                        && !(id.equals(COST) && hasCostInCorner(kind)))
            .limit(MOST_STATS)
            .toList();
  }

  private boolean hasCostInCorner(CardKind kind) {
    return !box.isBasic()
        && !box.hasValue(kind)
        && PlayingFace.of(box, kind).isEmpty()
        && pack.presentation().shownConstants().contains(COST)
        && kind.constants().containsKey(COST)
        && box.cardNumber(COST).isPresent();
  }

  private void drawStats(PdfPage page, CardKind kind, float x, float y, float width)
      throws IOException {
    List<String> stats = stats(kind);
    float each = Math.min(44, width / Math.max(1, stats.size()) - 2);
    for (int at = 0; at < stats.size(); at++) {
      float left =
          x + (width - each) * (stats.size() == 1 ? 0.5f : (float) at / (stats.size() - 1));
      page.roundedBox(left, y, each, STATS, 5, 1, 0);
      page.centred(
          String.valueOf(kind.constants().get(stats.get(at))), TextStyle.bold(14), left, y, each);
      page.centred(English.spaced(stats.get(at)), TextStyle.plain(6), left, y + 17, each);
    }
  }

  private void drawHeader(PdfPage page, CardKind kind, float x, float y, float width)
      throws IOException {
    String value = corner(kind);
    float badge = value.isEmpty() ? 0 : Math.max(26, pdf.font().width(value, 18) + 8);
    if (badge > 0) {
      page.roundedBox(x, y, badge, 26, 5, 0, 0);
      boolean cost = hasCostInCorner(kind);
      page.centred(value, new TextStyle(cost ? 14 : 18, true, 1), x, cost ? y : y + 1.5f, badge);
      if (cost) {
        page.centred(COST, new TextStyle(6, false, 1), x, y + 17, badge);
      }
    }
    drawName(page, kind, x + badge + 4, y, width - badge - 4);
  }

  /** The value or, where values mean nothing, an attribute that is short enough, such as a rank. */
  private String corner(CardKind kind) {
    if (kind.role() == CardKind.Role.EFFECT) {
      return "";
    } else if (hasCostInCorner(kind)) {
      return String.valueOf(kind.constants().get(COST));
    }
    return box.hasValues() && box.hasValue(kind)
        ? String.valueOf(kind.value())
        : box.attributes().stream()
            .flatMap(attribute -> attribute.of(kind).stream())
            .flatMap(value -> PlayingFace.index(value).stream())
            .findFirst()
            .orElse("");
  }

  private void drawName(PdfPage page, CardKind kind, float x, float y, float room)
      throws IOException {
    float size =
        Math.max(7, Math.min(15, (room - 1) / Math.max(1, pdf.font().width(kind.name(), 1))));
    page.centred(kind.name(), TextStyle.bold(size), x, y + 13 - size * 0.65f, room);
  }

  /** What the card has that is not drawn elsewhere on it. */
  private String footer(CardKind kind, @Nullable PlayingFace face) {
    List<String> parts = new ArrayList<>();
    if (kind.isMarker()) {
      parts.add(kind.role() == CardKind.Role.EFFECT ? "lasting effect" : "counter");
    }
    if (face != null && box.hasValue(kind)) {
      parts.add(pack.presentation().valueName() + " " + kind.value());
    }
    kind.constants()
        .forEach(
            (name, number) -> {
              Optional<Attribute> attribute =
                  box.attributes().stream().filter(each -> each.name().equals(name)).findAny();
              if (attribute.isEmpty()) {
                boolean elsewhere =
                    stats(kind).contains(name)
                        || (name.equals(COST) && hasCostInCorner(kind))
                        || box.cardNumber(name)
                            .filter(one -> one.role() != CardNumber.Role.CONSTANT)
                            .isPresent();
                if (!elsewhere) {
                  parts.add(name + " " + number);
                }
              } else if (face == null || !PlayingFace.shows(attribute.get())) {
                attribute.get().of(kind).ifPresent(value -> parts.add(name + " " + value.title()));
              }
            });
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
