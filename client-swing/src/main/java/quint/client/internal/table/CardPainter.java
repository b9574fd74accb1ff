package quint.client.internal.table;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import quint.client.internal.pixel.ImageCache;
import quint.client.internal.pixel.Palette;
import quint.client.internal.pixel.PixelFont;
import quint.client.internal.pixel.Shade;
import quint.client.internal.pixel.Sign;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.effects.Pack;
import quint.effects.Presentation;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Components;

/** Draws a pack's cards. Each look is composed once, so that a card in a frame is one copy. */
public final class CardPainter {
  public static final int WIDTH = 44;
  public static final int HEIGHT = 58;

  /** The height of a card as a line of a list. */
  public static final int STRIP = 15;

  /** A card of another player's that only needs to be counted, or read by its corner. */
  static final Rect SMALL = new Rect(0, 0, 16, 22);

  private static final Rect WIDE = new Rect(0, 0, WIDTH, HEIGHT);

  /** Seven of these lie side by side in the smallest window. */
  private static final Rect NARROW = new Rect(0, 0, 39, 54);

  /** How much of a card is drawn. */
  enum Form {
    WHOLE,
    /** Covered by the next card of a cascade. */
    HEAD,
    SMALL
  }

  private record Look(String id, int value, Shade ground, Form form, Palette palette, int scale) {}

  private final PackArt art;
  private final Presentation presentation;
  private final Components components;
  private final boolean hasValues;
  private final CardFaces faces;
  private final Rect size;
  private final ImageCache images = new ImageCache(8_000_000);

  public CardPainter(Pack pack) {
    this.art = new PackArt(pack);
    this.presentation = pack.presentation();
    this.components = pack.rules().components();
    this.hasValues = components.hasValues();
    this.faces = new CardFaces(pack, art);
    List<CardKind> cards = components.kinds().stream().filter(kind -> !kind.isMarker()).toList();
    boolean narrow =
        !cards.isEmpty() && cards.stream().allMatch(kind -> isPlain(kind) && kind.text().isEmpty());
    this.size = narrow ? NARROW : WIDE;
  }

  /** The size of this pack's cards, which is at most {@link #WIDTH} by {@link #HEIGHT}. */
  public Rect size() {
    return size;
  }

  boolean isPlain(CardKind kind) {
    return faces.isPlain(kind);
  }

  /** Whether it is a standard card, which everybody can read from its face. */
  public boolean isPlayingCard(CardKind kind) {
    return kind.text().isEmpty() && faces.index(kind).filter(CardIndex::isPlayingCard).isPresent();
  }

  /** Whether no card of the pack has anything to read. */
  public boolean isAllPlain() {
    return size.equals(NARROW);
  }

  /** The sign of the attribute's value that has this name, as for a button that chooses a suit. */
  public Optional<Sign> signNamed(String title) {
    return components.attributes().stream()
        .flatMap(
            attribute ->
                attribute.values().stream()
                    .filter(value -> value.title().equalsIgnoreCase(title))
                    .flatMap(value -> CardIndex.signOf(attribute, value).stream()))
        .findFirst();
  }

  PackArt art() {
    return art;
  }

  /** Draws a card at its own value, or its back if it is hidden. */
  public void paint(Pen pen, Card card, double x, double y) {
    paint(pen, card, Shade.PAPER, Form.WHOLE, x, y, 1, 1);
  }

  /** Draws a card as a line of a list: its value, its name and its shown constants. */
  public void paintStrip(Pen pen, Card card, Rect box, Shade ink) {
    String value = card.isHidden() ? "?" : faces.corner(card);
    CardIndex index = faces.index(card.kind()).orElse(null);
    int sign = index == null || index.sign() == null ? 0 : Sign.SIZE + 1;
    Rect badge = box.inset(1).takeLeft(Math.max(13, PixelFont.BOLD.width(value) + 5) + sign);
    pen.plate(badge, Shade.PAPER, Shade.INK);
    pen.centered(PixelFont.BOLD, value, badge.dropRight(sign), Shade.INK);
    if (index != null) {
      new IndexedFace(index).paintSign(pen, badge.right() - sign - 2, badge.centerY() - 3);
    }
    Rect rest = box.dropLeft(badge.width() + 4).dropRight(2);
    for (int constant : faces.constants(card.kind()).values()) {
      rest = rest.dropRight(CardFaces.coin(pen, constant, rest.right(), rest.centerY() - 5) + 1);
    }
    pen.left(PixelFont.TEXT, card.isHidden() ? "Hidden card" : card.kind().name(), rest, ink);
  }

  /** The card's name and numbers in words, such as "Knight, value 4 (printed 3), cost 2". */
  public String describe(Card card) {
    return card.isHidden()
        ? "Hidden card"
        : String.join(
            ", ", Stream.concat(Stream.of(card.kind().name()), numbers(card).stream()).toList());
  }

  List<String> numbers(Card card) {
    int value = card.value();
    String printed = card.isChanged() ? " (printed " + card.kind().value() + ")" : "";
    List<String> numbers = new ArrayList<>();
    if (hasValues || card.isChanged() || card.kind().isMarker()) {
      numbers.add(
          switch (card.kind().role()) {
            case CARD -> presentation.valueName() + " " + value + printed;
            case COUNTER -> "now " + components.counter(card.id()).text(value);
            case EFFECT ->
                value == 0 ? "lasting" : value + (value == 1 ? " turn left" : " turns left");
          });
    }
    if (card.faceDown()) {
      numbers.add("face down");
    }
    faces.constants(card.kind()).forEach((name, number) -> numbers.add(name + " " + number));
    return numbers;
  }

  /**
   * Draws a card that may be in motion.
   *
   * @param flipScale 1 for a card that faces the viewer, and less while it turns over
   * @param zoom 1, or less while it grows from a small card or shrinks to one
   */
  void paint(
      Pen pen,
      Card card,
      Shade ground,
      Form form,
      double x,
      double y,
      double flipScale,
      double zoom) {
    Look look = new Look(card.id(), card.value(), ground, form, pen.palette(), pen.scale());
    BufferedImage image = images.get(look, () -> compose(card, look));
    int width = (int) (image.getWidth() * flipScale * zoom);
    int left = pen.onScreen(x) + ((int) (image.getWidth() * zoom) - width) / 2;
    int top = pen.onScreen(y);
    // Copying an opaque image is far faster than blending, so three strips skip the corners.
    int[] rows = {0, pen.scale(), image.getHeight() - pen.scale(), image.getHeight()};
    for (int strip = 0; strip < 3; strip++) {
      int corner = strip == 1 ? 0 : Math.min(pen.scale(), width / 2);
      pen.graphics()
          .drawImage(
              image,
              left + corner,
              top + (int) (rows[strip] * zoom),
              left + width - corner,
              top + (int) (rows[strip + 1] * zoom),
              corner,
              rows[strip],
              image.getWidth() - corner,
              rows[strip + 1],
              null);
    }
  }

  private BufferedImage compose(Card card, Look look) {
    Rect box = look.form() == Form.SMALL ? SMALL : size;
    BufferedImage image =
        new BufferedImage(
            box.width() * look.scale(), box.height() * look.scale(), BufferedImage.TYPE_INT_RGB);
    Pen pen = new Pen(image.createGraphics(), look.palette(), look.scale());
    pen.plate(box, card.isHidden() ? Shade.PAPER : look.ground(), Shade.INK);
    faces.paint(pen, card, box, look.form());
    pen.graphics().dispose();
    return image;
  }
}
