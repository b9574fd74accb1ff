package quint.client.internal.table;

import org.jspecify.annotations.Nullable;
import quint.art.internal.Gauge;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.art.internal.pixel.Sign;
import quint.art.internal.pixel.Sprite;
import quint.art.internal.pixel.Symbol;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Place;

/**
 * A counter or a lasting effect in a {@link PlayerBar}.
 *
 * @param sign goes with a value such as a suit
 * @param showsSymbol whether the symbol is drawn even where there is room for the name
 * @param isPlayer whether it is the counter that stands for its player as a target
 * @param picture is drawn in place of all the rest, and may be taller than the bar
 */
record Chip(
    Place place,
    Card marker,
    String value,
    @Nullable Sign sign,
    Symbol symbol,
    boolean showsSymbol,
    boolean isPlayer,
    @Nullable Sprite picture) {
  private static final int SYMBOL = Symbol.SIZE + 2;
  private static final int BAR = 32;

  /** How much room a chip takes. */
  enum Size {
    /** With room for what a preview says that it will become. */
    ROOMY,
    NAMED,
    /** With the symbol in place of the name. */
    BARE
  }

  boolean isNumber() {
    return value.equals(String.valueOf(marker.value()));
  }

  boolean isCounter() {
    return marker.kind().role() == CardKind.Role.COUNTER;
  }

  private boolean hasBar() {
    return isNumber() && Gauge.is(marker.kind());
  }

  /** There is room to spare after a number, so that a change seldom shifts anything. */
  int width(Size size) {
    if (picture != null) {
      return Math.min(picture.width() + 4, 20) - 2;
    }
    String widest = value.length() == 1 && isCounter() ? "00" : value;
    if (size == Size.ROOMY && isNumber()) {
      widest = isCounter() ? value + "→" + Math.max(10, marker.value()) : "→" + value;
    }
    int number =
        (widest.isEmpty() ? 0 : PixelFont.BOLD.width(widest) + 2)
            + (sign == null ? 0 : Sign.SIZE + 2);
    return number + (size == Size.BARE ? SYMBOL + 3 : labelWidth() + 9 + (hasBar() ? BAR + 2 : 0));
  }

  /** The width when the name is above the value. */
  int tallWidth() {
    return Math.max(labelWidth(), PixelFont.BOLD.width(value)) + 8;
  }

  void paint(Pen pen, TableSprites sprites, Rect room) {
    Hotspot spot = new Hotspot.At(place);
    String tag = sprites.marks.tags().get(place);
    boolean lit =
        tag != null
            || spot.equals(sprites.pointed)
            || sprites.piece(place).popped() < 0.5
            || sprites.marks.selected().contains(place);
    if (picture != null) {
      pen.miniature(picture, room.inset(-1), lit ? Shade.DARK : Shade.PAPER);
      return;
    }
    Shade ink = lit ? Shade.PAPER : Shade.INK;
    pen.plate(room, lit ? Shade.INK : Shade.PAPER, Shade.INK);
    String number = tag == null ? value : isCounter() && tag.startsWith("→") ? value + tag : tag;
    Rect words = room.inset(4, 0);
    if (room.height() > FacingLayout.PLAYER_BAR) {
      paintLabel(pen, words.dropTop(3).takeTop(11).centered(labelWidth(), 11), ink);
      pen.centered(
          PixelFont.BOLD,
          PixelFont.BOLD.width(number) > room.width() && tag != null ? tag : number,
          room.dropBottom(3).takeBottom(11),
          ink);
      return;
    }
    if (sign != null) {
      pen.round(room.takeRight(Sign.SIZE + 6).inset(2), Shade.PAPER);
      pen.sprite(sign.small(), room.right() - Sign.SIZE - 3, room.y() + 3);
      words = words.dropRight(Sign.SIZE + 2);
    }
    words = room.width() < width(Size.NAMED) ? words.inset(-1, 0) : words;
    if (tag == null && room.width() >= width(Size.ROOMY)) {
      Rect spare = words.dropLeft(labelWidth() + 2 + (hasBar() ? BAR + 2 : 0)).inset(0, 1);
      sprites
          .seen
          .lastMoveAt(place)
          .ifPresent(by -> Badges.ribbon(pen, by, spare.takeLeft(Badges.ribbonWidth(by))));
    }
    if (hasBar() && room.width() >= width(Size.NAMED)) {
      paintBar(pen, words.dropLeft(labelWidth() + 3).takeLeft(BAR).inset(0, 3), sprites, ink);
    }
    number = PixelFont.BOLD.width(number) > words.width() && tag != null ? tag : number;
    pen.right(PixelFont.BOLD, number, words.dropLeft(-3), ink);
    paintLabel(pen, words.dropRight(number.isEmpty() ? 0 : PixelFont.BOLD.width(number) + 2), ink);
  }

  /** What the last move has taken is still there, in a half-tone. */
  private void paintBar(Pen pen, Rect bar, TableSprites sprites, Shade ink) {
    Rect inside = bar.inset(1);
    int before = marker.value() - sprites.seen.lastMoveAt(place).map(Integer::parseInt).orElse(0);
    pen.outline(bar, ink);
    pen.dither(inside.takeLeft(Gauge.filled(marker.kind(), before, inside.width())), ink);
    pen.fill(
        inside.takeLeft(Gauge.filled(marker.kind(), marker.value(), inside.width())),
        ink == Shade.INK ? Shade.DARK : Shade.LIGHT);
  }

  /** A name that doesn't fit is left to the symbol. */
  private void paintLabel(Pen pen, Rect room, Shade ink) {
    boolean fits = labelWidth() <= room.width();
    if ((showsSymbol || !fits) && room.width() >= Symbol.SIZE - 1) {
      pen.sprite(symbol.sprite(ink == Shade.INK ? Shade.DARK : ink), room.x(), room.centerY() - 3);
    }
    if (fits) {
      pen.left(PixelFont.TEXT, marker.kind().name(), room.dropLeft(showsSymbol ? SYMBOL : 0), ink);
    }
  }

  private int labelWidth() {
    return PixelFont.TEXT.width(marker.kind().name()) + (showsSymbol ? SYMBOL : 0);
  }
}
