package quint.client.internal.table;

import java.awt.Color;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import quint.art.internal.CardIndex;
import quint.art.internal.pixel.Court;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.art.internal.pixel.Sign;
import quint.art.internal.pixel.Sprite;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;

/** Draws the face of a card from its attributes: a playing card, or a sign and a number. */
record IndexedFace(CardIndex index) {
  /** The width of a corner's rank and sign, which is all that a tight fan shows. */
  static final int CORNER = 11;

  /** The height of what a cascade shows of a covered card. */
  static final int HEAD = 14;

  /** Narrower than the font's, so that it fits the corner. */
  private static final Sprite TEN =
      Sprite.parse("##__###_\n##_#####\n" + "##_##_##\n".repeat(6) + "##_#####\n##__###_\n");

  private static final Sprite SMALL_TEN =
      Sprite.parse("#__###_\n" + "#_##_##\n".repeat(5) + "#__###_\n");

  /** A whole face. */
  void paint(Pen pen, Rect card, String name) {
    paintCorner(pen, card);
    if (!index.isPlayingCard()) {
      paintPlain(pen, card, name);
      return;
    }
    upsideDown(pen, card, turned -> paintCorner(turned, card));
    Sign sign = index.sign();
    Optional<Court> court = Court.of(index.rankId());
    if (court.isPresent()) {
      centre(pen, court.get().figure(sign != null && sign.isRed()), card);
    } else if (sign != null && index.pips() == 1) {
      paintAce(pen, card, sign);
    } else if (sign != null) {
      centre(pen, index.pipsFor(card.width(), card.height()), card);
    }
  }

  /** The top of a card that another covers from below: its rank and sign side by side. */
  void paintHead(Pen pen) {
    int width = pen.text(PixelFont.DISPLAY, index.rank(), 3, 1, ink());
    paintSign(pen, Math.max(13, width + 6), 4);
  }

  /** A small card, which has room for its corner only. */
  void paintSmall(Pen pen) {
    if (index.rank().equals("10")) {
      pen.sprite(inked(SMALL_TEN), 2, 3);
    } else {
      PixelFont font = index.rank().length() > 1 ? PixelFont.TEXT : PixelFont.BOLD;
      pen.text(font, index.rank(), 2, 2, ink());
    }
    paintSign(pen, 2, 12);
  }

  void paintSign(Pen pen, int x, int y) {
    Sign sign = index.sign();
    if (sign != null) {
      tinted(pen, sign.small(), x, y);
    }
  }

  private void paintCorner(Pen pen, Rect card) {
    if (index.rank().equals("10")) {
      pen.sprite(inked(TEN), 2, 3);
    } else {
      int narrow = Math.max(0, Sign.SIZE - PixelFont.DISPLAY.width(index.rank()));
      pen.text(PixelFont.DISPLAY, index.rank(), card.x() + 2 + narrow / 2, 2, ink());
    }
    paintSign(pen, 2, index.rank().isEmpty() ? 3 : 15);
  }

  /** The one large pip has a small diamond above and below it. */
  private static void paintAce(Pen pen, Rect card, Sign sign) {
    centre(pen, sign.large(), card);
    for (int y : List.of(card.centerY() - 16, card.centerY() + 14)) {
      pen.fill(card.centerX() - 1, y, 3, 1, Shade.DARK);
      pen.fill(card.centerX(), y - 1, 1, 3, Shade.DARK);
      pen.fill(card.centerX() - 6, y, 3, 1, Shade.LIGHT);
      pen.fill(card.centerX() + 4, y, 3, 1, Shade.LIGHT);
    }
  }

  private void paintPlain(Pen pen, Rect card, String name) {
    Rect middle = card.dropBottom(8).dropLeft(7).dropTop(4);
    Sign sign = index.sign();
    if (sign == null) {
      int zoom = index.rank().length() > 2 ? 1 : 2;
      int width = PixelFont.DISPLAY.width(index.rank()) * zoom;
      pen.at(
          card.centerX() - width / 2,
          card.centerY() - 6 * zoom,
          pen.scale() * zoom,
          large -> large.text(PixelFont.DISPLAY, index.rank(), 0, 0, Shade.DARK));
    } else {
      Rect box = middle.centered(sign.large().width(), sign.large().height());
      tinted(pen, sign.large(), box.x(), box.y());
    }
    if (!name.equals(index.rank())) {
      CardFaces.paintName(pen, card, name, false);
    }
  }

  private void tinted(Pen pen, Sprite shape, int x, int y) {
    Color colour = index.colour();
    if (colour == null) {
      pen.sprite(shape, x, y);
      return;
    }
    int scale = pen.scale();
    pen.graphics().setColor(colour);
    for (int at = 0; at < shape.width() * shape.height(); at++) {
      int across = at % shape.width();
      int down = at / shape.width();
      if (shape.at(across, down) != null) {
        pen.graphics().fillRect((x + across) * scale, (y + down) * scale, scale, scale);
      }
    }
  }

  private Shade ink() {
    Sign sign = index.sign();
    return sign != null && sign.isRed() ? Shade.DARK : Shade.INK;
  }

  private Sprite inked(Sprite shape) {
    return Sprite.of(
        shape.width(), shape.height(), (x, y) -> shape.at(x, y) == null ? null : ink());
  }

  private static void centre(Pen pen, Sprite sprite, Rect card) {
    Rect box = card.centered(sprite.width(), sprite.height());
    pen.sprite(sprite, box.x(), box.y());
  }

  private static void upsideDown(Pen pen, Rect card, Consumer<Pen> drawing) {
    pen.at(
        card.right(),
        card.bottom(),
        pen.scale(),
        turned -> {
          turned.graphics().scale(-1, -1);
          drawing.accept(turned);
        });
  }
}
