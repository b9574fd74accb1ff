package quint.client.internal.table;

import java.util.List;
import quint.art.internal.CardNumbers;
import quint.art.internal.PackSymbols;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.art.internal.pixel.Symbol;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.effects.internal.CardSymbol;
import quint.engine.CardKind;

/**
 * Draws a card's numbers and states, each with its symbol. A changed number is inverted and has an
 * arrow, and one that is hurt has a torn edge, so that none of this rests on colour.
 */
record NumberBadges(PackSymbols symbols) {
  static final int HEIGHT = Symbol.SIZE + 2;

  private static final int LINE = HEIGHT + 1;
  private static final int ARROW = 5;

  static int width(CardNumbers.Stat stat) {
    return Symbol.SIZE
        + PixelFont.BOLD.width(String.valueOf(stat.left()))
        + 3
        + (stat.full() == stat.printed() ? 0 : ARROW + 1)
        + (stat.lost() == 0 ? 0 : 2);
  }

  /** Draws a number from its top left corner, and returns its width. */
  int stat(Pen pen, CardNumbers.Stat stat, int x, int y, Shade ground) {
    Rect box = new Rect(x, y, width(stat), HEIGHT);
    int rise = Integer.signum(stat.full() - stat.printed());
    boolean hurt = stat.lost() != 0;
    Shade plate = hurt ? Shade.DARK : rise != 0 ? Shade.INK : ground;
    Shade ink = hurt || rise != 0 ? Shade.PAPER : Shade.INK;
    pen.round(box, plate);
    for (int row = 0; hurt && row < HEIGHT; row++) {
      int bite = Math.abs(row % 4 - 2);
      pen.fill(box.right() - 2, y + row, 3, 1, ground);
      pen.fill(box.right() - 2, y + row, bite, 1, plate);
    }
    pen.sprite(
        symbols.of(stat.number().id()).sprite(ink == Shade.INK ? Shade.DARK : ink), x + 1, y + 1);
    int end =
        x
            + Symbol.SIZE
            + 2
            + pen.text(PixelFont.BOLD, String.valueOf(stat.left()), x + Symbol.SIZE + 2, y, ink);
    for (int row = 0; rise != 0 && row < 3; row++) {
      pen.fill(end + 3 - row, y + (rise > 0 ? 2 + row : 6 - row), 1 + 2 * row, 1, ink);
    }
    return box.width();
  }

  /**
   * Draws numbers down a card's left edge, where they show however the cards overlap.
   *
   * @param top where the first goes
   */
  void stats(Pen pen, List<CardNumbers.Stat> stats, int top, int bottom, Shade ground) {
    for (int at = 0, y = top; at < stats.size() && y + HEIGHT <= bottom + 1; at++, y += LINE) {
      // A margin keeps the portrait's lines from reading as digits.
      pen.round(new Rect(1, y, width(stats.get(at)) + 2, HEIGHT), ground);
      stat(pen, stats.get(at), 1, y, ground);
    }
  }

  /**
   * Draws states along the top of a box from {@code left} on, and then down its right edge. If
   * there are too many, the last place says how many more.
   */
  void states(Pen pen, List<CardNumbers.State> states, Rect box, int left) {
    int x = left;
    int y = box.y();
    for (int at = 0; at < states.size(); at++) {
      int width = width(states.get(at));
      if (y > box.y() || x + width > box.right()) {
        y += LINE;
        x = box.right() - width;
      }
      if (y + LINE + HEIGHT > box.bottom() && at < states.size() - 1) {
        String more = "+" + (states.size() - at);
        Rect label = new Rect(0, y, box.right(), HEIGHT).takeRight(PixelFont.TEXT.width(more) + 2);
        pen.round(label, Shade.INK);
        pen.text(PixelFont.TEXT, more, label.x() + 1, y, Shade.PAPER);
        return;
      }
      state(pen, states.get(at), new Rect(x, y, width, HEIGHT));
      x += width + 1;
    }
  }

  /** The width of what {@link #ability} draws, which is 0 for a card with no symbols. */
  int abilityWidth(CardKind card, int room) {
    int parts = fitting(card, room).stream().mapToInt(NumberBadges::width).sum();
    return parts == 0 ? 0 : parts + 3;
  }

  /** Draws as many of the symbols for a card's ability as fit into some room, on one plate. */
  void ability(Pen pen, CardKind card, int left, int y, int room, Shade ground) {
    int width = abilityWidth(card, room);
    if (width > 0) {
      Rect plate = new Rect(left, y, width, HEIGHT + 2);
      // A margin sets it off from a dark portrait.
      pen.round(plate.dropTop(-1).dropRight(-1).dropBottom(1), ground);
      pen.round(plate, Shade.DARK);
    }
    int x = left + 2;
    for (CardSymbol part : fitting(card, room)) {
      pen.sprite(symbols.of(part).sprite(Shade.PAPER), x, y + 2);
      pen.text(PixelFont.TEXT, part.amount(), x + Symbol.SIZE + 1, y + 1, Shade.PAPER);
      x += width(part);
    }
  }

  private List<CardSymbol> fitting(CardKind card, int room) {
    List<CardSymbol> parts = symbols.abilityOf(card);
    while (!parts.isEmpty() && parts.stream().mapToInt(NumberBadges::width).sum() + 3 > room) {
      parts = parts.subList(0, parts.size() - 1);
    }
    return parts;
  }

  private static int width(CardSymbol part) {
    return Symbol.SIZE
        + 1
        + (part.amount().isEmpty() ? 0 : PixelFont.TEXT.width(part.amount()) + 1);
  }

  /** A keyword is dark on light, and what has been put on the card light on dark. */
  private void state(Pen pen, CardNumbers.State state, Rect box) {
    Shade ink = state.isKeyword() ? Shade.INK : Shade.PAPER;
    pen.round(box, state.isKeyword() ? Shade.LIGHT : Shade.INK);
    pen.sprite(symbols.of(state.id()).sprite(ink), box.x() + 1, box.y() + 1);
    pen.text(PixelFont.TEXT, state.amount(), box.x() + Symbol.SIZE + 2, box.y(), ink);
  }

  private static int width(CardNumbers.State state) {
    return HEIGHT + (state.amount().isEmpty() ? 0 : PixelFont.TEXT.width(state.amount()) + 1);
  }
}
