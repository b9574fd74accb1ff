package quint.client.internal.table;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.art.internal.pixel.Icon;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.art.internal.pixel.Sprite;
import quint.art.internal.pixel.Symbol;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Pointer;
import quint.client.internal.ui.Rect;
import quint.effects.internal.words.English;

/** The small marks that are drawn on and around cards. Each has a shape as well as a shade. */
public final class Badges {
  private static final Sprite TARGET =
      Sprite.parse(
          """
      ...........
      .#########.
      _.#######._
      __.#####.__
      ___.###.___
      ____.#.____
      _____._____
      """);
  private static final Sprite POINTER =
      Sprite.parse(
          """
      ___.......___
      ___.#####.___
      ___.#####.___
      ....#####....
      .###########.
      _.#########._
      __.#######.__
      ___.#####.___
      ____.###.____
      _____.#._____
      ______.______
      """);
  private static final Sprite SPARK =
      Sprite.parse(
          """
      ___#___
      __#.#__
      _##.##_
      #.....#
      _##.##_
      __#.#__
      ___#___
      """);

  private static final Sprite DOT = Sprite.parse("_##_\n#..#\n#..#\n_##_");

  private static final Sprite SIGHT =
      Sprite.parse(
          """
          _____###_____
          ___###.###___
          __##.....##__
          _##..#.#..##_
          _#..##.##..#_
          ##.##_#_##.##
          #....#_#....#
          ##.##_#_##.##
          _#..##.##..#_
          _##..#.#..##_
          __##.....##__
          ___###.###___
          _____###_____
          """);

  private Badges() {}

  /** A small arrow over something that can be chosen. */
  public static void target(Pen pen, double x, double top) {
    pen.sprite(TARGET, x - 5, Math.max(0, top - 2));
  }

  /** A large arrow over the choice that a hint or a lesson recommends. */
  public static void pointer(Pen pen, double x, double top) {
    pen.sprite(POINTER, x - 6, Math.max(0, top - 5));
  }

  static void spark(Pen pen, double x, double y) {
    pen.sprite(SPARK, x - 3, y - 3);
  }

  /** A bright rim around a box. */
  static void halo(Pen pen, Rect box) {
    pen.round(box.inset(-2), Shade.INK);
    pen.round(box.inset(-1), Shade.PAPER);
  }

  /** The focus: a heavy bracket at each corner of a box. */
  static void brackets(Pen pen, Rect box) {
    Rect frame = box.inset(-3);
    for (int grow = 1; grow >= 0; grow--) {
      Shade shade = grow == 1 ? Shade.INK : Shade.PAPER;
      int arm = Math.min(8, frame.width() / 3);
      for (Rect edge : List.of(frame.takeTop(2), frame.takeBottom(2))) {
        pen.fill(edge.takeLeft(arm).inset(-grow), shade);
        pen.fill(edge.takeRight(arm).inset(-grow), shade);
      }
      for (Rect edge : List.of(frame.takeLeft(2), frame.takeRight(2))) {
        pen.fill(edge.takeTop(arm).inset(-grow), shade);
        pen.fill(edge.takeBottom(arm).inset(-grow), shade);
      }
    }
  }

  /** A few characters on a dark label, centred on a point. */
  public static void tag(Pen pen, PixelFont font, String text, double x, double y) {
    Rect label = new Rect(0, 0, font.width(text) + 7, font.capHeight() + 6);
    pen.at(
        x - label.centerX(),
        y - label.centerY(),
        pen.scale(),
        there -> {
          there.plate(label, Shade.INK, Shade.PAPER);
          there.centered(font, text, label, Shade.PAPER);
        });
  }

  /** What the last move did to a card: a broken rim, and a word on a ribbon over its name. */
  static void lastMove(Pen pen, String word, Rect card, boolean atLeft) {
    pen.outline(card.inset(-1), Shade.INK);
    pen.dashes(card.inset(-1), Shade.PAPER);
    if (card.width() >= CardPainter.TILE.width()) {
      Rect line = card.inset(-2, 0).dropBottom(12).takeBottom(11);
      ribbon(
          pen, word, atLeft ? line.takeLeft(ribbonWidth(word)) : line.takeRight(ribbonWidth(word)));
    }
  }

  static void ribbon(Pen pen, String word, Rect box) {
    pen.plate(box, Shade.INK, Shade.PAPER);
    pen.text(PixelFont.TEXT, word, box.x() + 3, box.y() + 1, Shade.PAPER);
  }

  static int ribbonWidth(String word) {
    return PixelFont.TEXT.width(word) + 5;
  }

  /** A rise or a fall on a dark label, centred on a point, with the symbol of what has changed. */
  static void change(Pen pen, int by, @Nullable Symbol symbol, double x, double y) {
    String text = English.signed(by);
    Rect label =
        new Rect(
            0,
            0,
            PixelFont.DISPLAY.width(text) + 7 + (symbol == null ? 0 : Symbol.SIZE + 2),
            PixelFont.DISPLAY.capHeight() + 6);
    pen.at(
        x - label.centerX(),
        y - label.centerY(),
        pen.scale(),
        there -> {
          there.plate(label, Shade.INK, Shade.PAPER);
          there.left(PixelFont.DISPLAY, text, label.dropLeft(3), Shade.PAPER);
          if (symbol != null) {
            there.sprite(
                symbol.sprite(Shade.PAPER), label.right() - Symbol.SIZE - 3, label.centerY() - 4);
          }
        });
  }

  /** A line of dots from the edge of a box to a sight. */
  static void aim(Pen pen, Rect from, Pointer to) {
    Pointer start = new Pointer(from.centerX(), from.centerY());
    double length = start.distanceTo(to);
    for (double back = 10; back < length; back += 6) {
      Pointer dot =
          new Pointer(
              to.x() + (start.x() - to.x()) * back / length,
              to.y() + (start.y() - to.y()) * back / length);
      if (!dot.isIn(from)) {
        pen.sprite(DOT, dot.x() - 2, dot.y() - 2);
      }
    }
    pen.sprite(SIGHT, to.x() - 6, to.y() - 6);
  }

  /** A pile's icon and size, on a label across its foot. */
  static void count(Pen pen, Icon icon, int count, Rect pile) {
    String number = String.valueOf(count);
    Rect label = pile.takeBottom(13);
    pen.plate(label, Shade.LIGHT, count == 0 ? Shade.DARK : Shade.INK);
    Rect words = label.centered(PixelFont.BOLD.width(number) + Icon.SIZE + 3, label.height());
    pen.icon(icon, words.x(), label.y() + 2, Shade.INK);
    pen.right(PixelFont.BOLD, number, words, Shade.INK);
  }

  /** As much of a portrait as a frame holds. */
  static void face(Pen pen, Sprite portrait, Rect frame) {
    if (frame.width() > 0) {
      pen.plate(frame, Shade.PAPER, Shade.INK);
      pen.clipped(frame.inset(1), inside -> inside.centered(portrait, frame));
    }
  }
}
