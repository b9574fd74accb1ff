package quint.studio.internal.card;

import static quint.studio.internal.card.PokerCard.BORDER;
import static quint.studio.internal.card.PokerCard.FRAME;
import static quint.studio.internal.card.PokerCard.HEIGHT;
import static quint.studio.internal.card.PokerCard.WIDTH;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.io.IOException;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.art.internal.CardIndex;
import quint.art.internal.PackSymbols;
import quint.art.internal.pixel.Emblem;
import quint.art.internal.pixel.Shade;
import quint.art.internal.pixel.Sign;
import quint.engine.CardKind;
import quint.studio.internal.card.CardFace.Stat;
import quint.studio.internal.pdf.Pdf;
import quint.studio.internal.pdf.PdfPage;
import quint.studio.internal.pdf.TextStyle;

/**
 * Lays one card out, from the top: its corners and name, its picture, its types, its text and its
 * numbers. Long text gets smaller, and takes the picture's room.
 */
final class CardFront {
  private static final float HEADER = 36;
  private static final float BADGE = 28;
  private static final float PADDING = 4;

  /** Beside text, a picture of 4 by 3 just fills the card's width. */
  private static final float PICTURE = 0.75f * (WIDTH - 2 * BORDER);

  /** A painting is trimmed to fill its window, if this much of it stays. */
  private static final float LEAST_KEPT = 0.74f;

  private static final float TYPES = 13;
  private static final float ROW = 25;
  private static final float NARROWEST_NUMBER = 36;
  private static final int MOST_ROWS = 3;
  private static final String DOT = " · ";
  private static final Color GOLD = new Color(0xF7D774);

  private final Pdf pdf;
  private final CardArt art;
  private final PackSymbols symbols;
  private final CardKind kind;
  private final CardFace face;
  private final Tint tint;
  private final Set<Misfit> misfits = EnumSet.noneOf(Misfit.class);
  private CardArt.@Nullable Picture picture;

  CardFront(Pdf pdf, CardArt art, PackSymbols symbols, CardKind kind) {
    this.pdf = pdf;
    this.art = art;
    this.symbols = symbols;
    this.kind = kind;
    this.face = CardFace.of(art.pack(), kind);
    this.tint =
        face.playing() == null
            ? Tint.of(art.pack().rules().components(), kind)
            : new Tint(face.playing().suit().ink());
  }

  /** What did not fit when it was drawn. */
  Set<Misfit> misfits() {
    return misfits;
  }

  void draw(PdfPage page) throws IOException {
    PlayingFace playing = face.playing();
    page.shape(FRAME, Color.WHITE, playing == null ? tint.full() : Color.BLACK);
    if (playing == null) {
      page.inside(
          FRAME,
          () -> {
            drawHeader(page);
            drawBody(page, BORDER, WIDTH - 2 * BORDER);
          });
      return;
    }
    playing.drawIndexes(page);
    float width = WIDTH - 2 * PlayingFace.MARGIN;
    if (playing.isNamedAsUsual() && !face.hasText() && !art.has(kind.id())) {
      playing.drawMiddle(page);
      String footer =
          Stream.concat(
                  face.numbers().stream().map(number -> number.label() + " " + number.amount()),
                  face.types().stream())
              .collect(Collectors.joining(DOT));
      label(
          page,
          footer,
          TextStyle.bold(8),
          box(PlayingFace.MARGIN, HEIGHT - 24, width, 16),
          Misfit.NUMBERS);
    } else {
      label(
          page,
          face.name(),
          TextStyle.bold(14),
          box(PlayingFace.MARGIN, BORDER + PADDING, width, BADGE),
          Misfit.NAME);
      drawBody(page, PlayingFace.MARGIN, width);
    }
  }

  private void drawHeader(PdfPage page) throws IOException {
    page.fill(box(0, 0, WIDTH, BORDER + HEADER), tint.full());
    float left = BORDER + PADDING;
    float right = WIDTH - left;
    if (face.left() != null) {
      float width =
          Math.min(2 * BADGE, Math.max(BADGE, page.font().width(face.left().label(), 6) + PADDING));
      drawBadge(page, face.left(), left, width);
      left += width + PADDING;
    }
    if (face.right() != null) {
      drawBadge(page, face.right(), right - BADGE, BADGE);
      right -= BADGE + PADDING;
    }
    label(
        page,
        face.name(),
        TextStyle.bold(15).in(tint.lettering()),
        box(left, BORDER + PADDING, right - left, BADGE),
        Misfit.NAME);
  }

  /** A cost is a coin, and any other number a tile. */
  private void drawBadge(PdfPage page, Stat number, float x, float width) throws IOException {
    boolean isCost = number.id().equals(CardFace.COST);
    float y = BORDER + PADDING;
    page.shape(
        rounded(box(x, y, width, BADGE), isCost ? BADGE : 10),
        isCost ? GOLD : Color.WHITE,
        tint.dark());
    boolean bare = number.label().isEmpty();
    label(
        page,
        number.amount(),
        TextStyle.bold(bare ? 20 : 16),
        box(x + 2, y + (bare ? 0 : 2), width - 4, bare ? BADGE : 18),
        Misfit.NUMBERS);
    label(
        page, number.label(), TextStyle.plain(6), box(x + 1, y + 18, width - 2, 8), Misfit.NUMBERS);
  }

  /** All that is below the name, in a column of the card. */
  private void drawBody(PdfPage page, float x, float width) throws IOException {
    float top = BORDER + HEADER;
    float bottom = drawNumbers(page, x + PADDING, width - 2 * PADDING);
    String types = String.join(DOT, face.types());
    int typeLines = Math.min(MOST_ROWS, page.font().wrap(types, 7, width - 2 * PADDING).size());
    float band = typeLines == 0 ? 0 : TYPES + 8 * (typeLines - 1);
    float room = bottom - top - band;
    CardText text = CardText.fit(page.font(), face, width - 4 * PADDING, room);
    Optional.ofNullable(text.misfit()).ifPresent(misfits::add);
    if (text.leavesRoomForPicture()) {
      float tall = face.hasText() ? Math.min(PICTURE, room - text.height()) : room;
      drawPicture(page, box(x, top, width, tall));
      top += tall;
    }
    if (band > 0) {
      page.fill(box(x, top, width, band), tint.light());
      label(
          page,
          types,
          TextStyle.bold(8).in(tint.dark()),
          box(x + PADDING, top, width - 2 * PADDING, band),
          Misfit.NUMBERS);
    }
    text.draw(page, box(x, top + band, width, bottom - top - band));
  }

  /** Its own picture, or else its suit or its sign, or else a coat of arms. */
  private void drawPicture(PdfPage page, Rectangle2D.Float window) throws IOException {
    float x = window.x + window.width / 2;
    float y = window.y + window.height / 2;
    float side = Math.min(window.width, window.height);
    if (face.playing() != null && !art.has(kind.id())) {
      face.playing().suit().draw(page, x, y, 0.7f * side, false);
      return;
    }
    page.fill(window, tint.pale());
    Optional<Sign> sign =
        CardIndex.of(kind, art.pack().rules().components().attributes()).map(CardIndex::sign);
    if (sign.isPresent() && !art.has(kind.id())) {
      drawSign(page, sign.get(), x, y, side);
      return;
    }
    if (picture == null) {
      picture = art.embed(pdf, kind.id(), tint, Emblem.of(kind.id()));
    }
    float stretch =
        window.width / window.height * picture.image().getHeight() / picture.image().getWidth();
    if (picture.isPainting() && Math.min(stretch, 1 / stretch) >= LEAST_KEPT) {
      page.cover(picture.image(), window);
      return;
    }
    float margin = picture.isPainting() ? 0 : 0.05f * side;
    page.picture(
        picture.image(),
        box(
            window.x + margin,
            window.y + margin,
            window.width - 2 * margin,
            window.height - 2 * margin));
  }

  /** Under the card's rank, if it has one. */
  private void drawSign(PdfPage page, Sign sign, float x, float y, float side) throws IOException {
    Stat corner = face.left();
    boolean isRanked = corner != null && corner.id().equals(CardFace.RANK);
    if (corner != null && isRanked) {
      page.around(
          corner.amount(), TextStyle.bold(0.55f * side).in(tint.full()), x, y - 0.47f * side);
    }
    Shape shape = Outlines.of(sign.small(), (isRanked ? 0.2f : 0.5f) * side / Sign.SIZE);
    page.fill(Outlines.placed(shape, x, isRanked ? y + 0.28f * side : y, 1), tint.full());
  }

  /** Draws them in rows at the foot of the card, and returns their top. */
  private float drawNumbers(PdfPage page, float x, float width) throws IOException {
    int most = (int) (width / NARROWEST_NUMBER);
    int count = Math.min(face.numbers().size(), most * MOST_ROWS);
    if (count < face.numbers().size()) {
      misfits.add(Misfit.NUMBERS);
    }
    if (count == 0) {
      return HEIGHT - BORDER;
    }
    int rows = (count + most - 1) / most;
    int across = (count + rows - 1) / rows;
    float each = Math.min(56, width / across - 2);
    float top = HEIGHT - BORDER - PADDING - rows * (ROW + 2);
    for (int at = 0; at < count; at++) {
      float share = across == 1 ? 0.5f : (float) (at % across) / (across - 1);
      int row = at / across;
      drawNumber(
          page,
          face.numbers().get(at),
          box(x + (width - each) * share, top + 2 + row * (ROW + 2), each, ROW));
    }
    return top;
  }

  /** With the symbol that the screen has for it, if that means anything. */
  private void drawNumber(PdfPage page, Stat number, Rectangle2D.Float tile) throws IOException {
    page.shape(rounded(tile, 10), tint.pale(), tint.full());
    float symbol = symbols.isMeaningful(number.id()) && number.amount().length() <= 2 ? 13 : 0;
    if (symbol > 0) {
      float left = tile.x + (tile.width - page.font().width(number.amount(), 15) - symbol) / 2;
      page.fill(
          Outlines.placed(
              Outlines.of(symbols.of(number.id()).sprite(Shade.INK), 1.5f),
              left + 5,
              tile.y + 9.5f,
              1),
          tint.dark());
    }
    label(
        page,
        number.amount(),
        TextStyle.bold(15),
        box(tile.x + symbol + 1, tile.y + 1, tile.width - symbol - 2, 17),
        Misfit.NUMBERS);
    label(
        page,
        number.label(),
        TextStyle.plain(6.5f),
        box(tile.x + 1, tile.y + 16, tile.width - 2, 8),
        Misfit.NUMBERS);
  }

  private void label(
      PdfPage page, String words, TextStyle style, Rectangle2D.Float box, Misfit ifCut)
      throws IOException {
    if (!words.isEmpty() && !CardText.label(page, words, style, box)) {
      misfits.add(ifCut);
    }
  }

  private static Rectangle2D.Float box(float x, float y, float width, float height) {
    return new Rectangle2D.Float(x, y, width, height);
  }

  private static Shape rounded(Rectangle2D.Float box, float corner) {
    return new RoundRectangle2D.Float(box.x, box.y, box.width, box.height, corner, corner);
  }
}
