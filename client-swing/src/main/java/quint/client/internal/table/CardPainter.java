package quint.client.internal.table;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import quint.client.internal.pixel.ImageCache;
import quint.client.internal.pixel.Palette;
import quint.client.internal.pixel.PixelFont;
import quint.client.internal.pixel.Shade;
import quint.client.internal.pixel.Sprite;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.effects.Pack;
import quint.effects.Presentation;
import quint.engine.Card;
import quint.engine.CardKind;

/** Draws a pack's cards. Each look is composed once, so that a card in a frame is one copy. */
public final class CardPainter {
  public static final int WIDTH = 44;
  public static final int HEIGHT = 58;

  /** The height of a card as a line of a list. */
  public static final int STRIP = 15;

  private static final Rect CARD = new Rect(0, 0, WIDTH, HEIGHT);
  private static final int PLATE = 12;

  private record Look(String id, int value, Shade ground, Palette palette, int scale) {}

  private final PackArt art;
  private final Presentation presentation;
  private final ImageCache images = new ImageCache(8_000_000);

  public CardPainter(Pack pack) {
    this.art = new PackArt(pack);
    this.presentation = pack.presentation();
  }

  PackArt art() {
    return art;
  }

  /** Draws a card at its own value, or its back if it is hidden. */
  public void paint(Pen pen, Card card, double x, double y) {
    paint(pen, card, Shade.PAPER, x, y, 1);
  }

  /** Draws a card as a line of a list: its value, its name and its shown constants. */
  public void paintStrip(Pen pen, Card card, Rect box, Shade ink) {
    String value = card.isHidden() ? "?" : String.valueOf(card.value());
    Rect badge = box.inset(1).takeLeft(Math.max(13, PixelFont.BOLD.width(value) + 5));
    pen.plate(badge, Shade.PAPER, Shade.INK);
    pen.centered(PixelFont.BOLD, value, badge, Shade.INK);
    Rect rest = box.dropLeft(badge.width() + 4).dropRight(2);
    for (int constant : constants(card.kind()).values()) {
      rest = rest.dropRight(coin(pen, constant, rest.right(), rest.centerY() - 5) + 1);
    }
    pen.left(PixelFont.TEXT, card.isHidden() ? "Hidden card" : card.kind().name(), rest, ink);
  }

  /** The card's name and numbers in words, such as "Knight, value 4 (printed 3), cost 2". */
  public String describe(Card card) {
    return card.isHidden()
        ? "Hidden card"
        : card.kind().name() + ", " + String.join(", ", numbers(card));
  }

  List<String> numbers(Card card) {
    int value = card.value();
    String printed = card.isChanged() ? " (printed " + card.kind().value() + ")" : "";
    List<String> numbers = new ArrayList<>();
    numbers.add(
        switch (card.kind().role()) {
          case CARD -> presentation.valueName() + " " + value + printed;
          case COUNTER -> "now " + value;
          case EFFECT ->
              value == 0 ? "lasting" : value + (value == 1 ? " turn left" : " turns left");
        });
    constants(card.kind()).forEach((name, number) -> numbers.add(name + " " + number));
    return numbers;
  }

  /** {@code flipScale} is 1 for a card that faces the viewer, and less while it turns over. */
  void paint(Pen pen, Card card, Shade ground, double x, double y, double flipScale) {
    Look look = new Look(card.id(), card.value(), ground, pen.palette(), pen.scale());
    BufferedImage image = images.get(look, () -> compose(card, look));
    int width = (int) (image.getWidth() * flipScale);
    int left = pen.onScreen(x) + (image.getWidth() - width) / 2;
    int top = pen.onScreen(y);
    // Copying an opaque image is far faster than blending, so three strips skip the corners.
    int[] rows = {0, pen.scale(), image.getHeight() - pen.scale(), image.getHeight()};
    for (int strip = 0; strip < 3; strip++) {
      int corner = strip == 1 ? 0 : Math.min(pen.scale(), width / 2);
      pen.graphics()
          .drawImage(
              image,
              left + corner,
              top + rows[strip],
              left + width - corner,
              top + rows[strip + 1],
              corner,
              rows[strip],
              image.getWidth() - corner,
              rows[strip + 1],
              null);
    }
  }

  /** Draws the value in the top left corner. A changed one is inverted, with an arrow. */
  private static void paintValue(Pen pen, Card card) {
    String value = String.valueOf(card.value());
    int width = PixelFont.DISPLAY.width(value);
    if (card.isChanged()) {
      pen.round(new Rect(0, 0, width + 14, 15), Shade.INK);
      String arrow = card.value() > card.kind().value() ? "▲" : "▼";
      pen.text(PixelFont.TEXT, arrow, width + 6, 3, Shade.PAPER);
    }
    pen.text(PixelFont.DISPLAY, value, 4, 2, card.isChanged() ? Shade.PAPER : Shade.INK);
  }

  private BufferedImage compose(Card card, Look look) {
    BufferedImage image =
        new BufferedImage(WIDTH * look.scale(), HEIGHT * look.scale(), BufferedImage.TYPE_INT_RGB);
    Pen pen = new Pen(image.createGraphics(), look.palette(), look.scale());
    if (card.isHidden()) {
      paintBack(pen);
    } else {
      paintFace(pen, card, look.ground());
    }
    pen.graphics().dispose();
    return image;
  }

  private void paintBack(Pen pen) {
    pen.plate(CARD, Shade.PAPER, Shade.INK);
    pen.round(CARD.inset(2), Shade.DARK);
    Rect picture = CARD.centered(art.back().width(), art.back().height());
    pen.sprite(art.back(), picture.x(), picture.y());
  }

  private void paintFace(Pen pen, Card card, Shade ground) {
    pen.plate(CARD, ground, Shade.INK);
    Sprite portrait = art.portrait(card.kind());
    Rect plate = CARD.takeBottom(PLATE);
    pen.sprite(portrait, CARD.centered(portrait.width(), 0).x(), plate.y() - portrait.height());
    paintName(pen, card.kind().name());
    paintValue(pen, card);
    int y = 2;
    for (int constant : constants(card.kind()).values().stream().limit(3).toList()) {
      coin(pen, constant, WIDTH - 2, y);
      y += 12;
    }
  }

  /** A name that is too long goes on two lines if it has a space to break at. */
  private static void paintName(Pen pen, String name) {
    Rect foot = CARD.takeBottom(PLATE).inset(1, 0);
    String first = PixelFont.TEXT.wrap(name, foot.width()).get(0);
    boolean twoLines = name.startsWith(first + " ");
    int line = PixelFont.TEXT.lineHeight() - 1;
    pen.round(CARD.takeBottom(twoLines ? PLATE + line : PLATE), Shade.INK);
    if (twoLines) {
      pen.centered(PixelFont.TEXT, first, foot.moved(0, -line), Shade.PAPER);
    }
    String last = twoLines ? name.substring(first.length()).strip() : name;
    pen.centered(PixelFont.TEXT, last, foot, Shade.PAPER);
  }

  /** Draws a number on a disc that ends at {@code right}, and returns its width. */
  private static int coin(Pen pen, int number, int right, int y) {
    String text = String.valueOf(number);
    int width = Math.max(11, PixelFont.TEXT.width(text) + 6);
    Rect disc = new Rect(right - width, y, width, 11);
    pen.round(disc.inset(1, 0), Shade.DARK);
    pen.round(disc.inset(0, 1), Shade.DARK);
    pen.centered(PixelFont.TEXT, text, disc, Shade.PAPER);
    return width;
  }

  private Map<String, Integer> constants(CardKind kind) {
    Map<String, Integer> shown = new LinkedHashMap<>();
    for (String name : presentation.shownConstants()) {
      Optional.ofNullable(kind.constants().get(name)).ifPresent(number -> shown.put(name, number));
    }
    return shown;
  }
}
