package quint.client.internal.table;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.client.internal.pixel.ImageCache;
import quint.client.internal.pixel.Palette;
import quint.client.internal.pixel.PixelFont;
import quint.client.internal.pixel.Shade;
import quint.client.internal.pixel.Sign;
import quint.client.internal.pixel.Sprite;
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

  private static final int PLATE = 12;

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
  private final Map<String, CardIndex> indexes = new HashMap<>();
  private final Rect size;
  private final ImageCache images = new ImageCache(8_000_000);

  public CardPainter(Pack pack) {
    this.art = new PackArt(pack);
    this.presentation = pack.presentation();
    this.components = pack.rules().components();
    this.hasValues = components.hasValues();
    for (CardKind kind : components.kinds()) {
      CardIndex.of(kind, components.attributes()).ifPresent(index -> indexes.put(kind.id(), index));
    }
    boolean narrow =
        !indexes.isEmpty()
            && components.kinds().stream()
                .allMatch(kind -> kind.isMarker() || (isPlain(kind) && kind.text().isEmpty()));
    this.size = narrow ? NARROW : WIDE;
  }

  /** The size of this pack's cards, which is at most {@link #WIDTH} by {@link #HEIGHT}. */
  public Rect size() {
    return size;
  }

  /** Whether a card's attributes say all that there is to it, so that they make its face. */
  public boolean isPlain(CardKind kind) {
    CardIndex index = indexes.get(kind.id());
    return index != null
        && (index.isPlayingCard()
            || (kind.text().isEmpty()
                && !art.hasPortrait(kind)
                && (kind.value() == 0
                    || (index.sign() != null
                        && index.rank().equals(String.valueOf(kind.value()))))));
  }

  /** Whether it is a standard card, which everybody can read from its face. */
  public boolean isPlayingCard(CardKind kind) {
    return kind.text().isEmpty()
        && Optional.ofNullable(indexes.get(kind.id())).filter(CardIndex::isPlayingCard).isPresent();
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
    String value = card.isHidden() ? "?" : corner(card);
    CardIndex index = indexes.get(card.id());
    int sign = index == null || index.sign() == null ? 0 : Sign.SIZE + 1;
    Rect badge = box.inset(1).takeLeft(Math.max(13, PixelFont.BOLD.width(value) + 5) + sign);
    pen.plate(badge, Shade.PAPER, Shade.INK);
    pen.centered(PixelFont.BOLD, value, badge.dropRight(sign), Shade.INK);
    if (index != null) {
      new IndexedFace(index).paintSign(pen, badge.right() - sign - 2, badge.centerY() - 3);
    }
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
    constants(card.kind()).forEach((name, number) -> numbers.add(name + " " + number));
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

  /** The one or two characters that tell a card best. */
  private String corner(Card card) {
    CardIndex index = indexes.get(card.id());
    if (index != null && !card.isChanged() && (isPlain(card.kind()) || !hasValues)) {
      return index.rank();
    }
    return hasValues || card.isChanged()
        ? String.valueOf(card.value())
        : card.kind()
            .name()
            .codePoints()
            .limit(1)
            .mapToObj(Character::toString)
            .collect(Collectors.joining());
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
    Rect box = look.form() == Form.SMALL ? SMALL : size;
    BufferedImage image =
        new BufferedImage(
            box.width() * look.scale(), box.height() * look.scale(), BufferedImage.TYPE_INT_RGB);
    Pen pen = new Pen(image.createGraphics(), look.palette(), look.scale());
    pen.plate(box, card.isHidden() ? Shade.PAPER : look.ground(), Shade.INK);
    if (card.isHidden()) {
      paintBack(pen, box);
    } else {
      paintFace(pen, card, look.form());
    }
    pen.graphics().dispose();
    return image;
  }

  private void paintBack(Pen pen, Rect box) {
    pen.round(box.inset(2), Shade.DARK);
    if (box.equals(SMALL)) {
      pen.outline(box.inset(4), Shade.LIGHT);
      pen.fill(box.centered(2, 4), Shade.PAPER);
      return;
    }
    Sprite back = art.back();
    int x = (box.width() - back.width()) / 2;
    int y = (box.height() - back.height()) / 2;
    pen.clipped(box.inset(2), inside -> inside.sprite(back, x, y));
  }

  private void paintFace(Pen pen, Card card, Form form) {
    CardIndex index = indexes.get(card.id());
    if (form == Form.SMALL && index == null) {
      pen.text(PixelFont.BOLD, corner(card), 2, 2, Shade.INK);
      pen.sprite(art.portrait(card.kind()).shrunkToFit(10, 10), 3, 11);
    } else if (index == null || (form != Form.SMALL && !isPlain(card.kind()))) {
      paintPortrait(pen, card, index);
    } else if (form == Form.SMALL) {
      new IndexedFace(index).paintSmall(pen);
    } else {
      if (form == Form.HEAD) {
        new IndexedFace(index).paintHead(pen);
      } else {
        new IndexedFace(index).paint(pen, size, card.kind().name());
      }
      if (card.isChanged()) {
        Badges.tag(pen, PixelFont.BOLD, String.valueOf(card.value()), size.right() - 10, 7);
      }
    }
  }

  private void paintPortrait(Pen pen, Card card, @Nullable CardIndex index) {
    Sprite portrait = art.portrait(card.kind());
    Rect plate = size.takeBottom(PLATE);
    pen.sprite(portrait, size.centered(portrait.width(), 0).x(), plate.y() - portrait.height());
    paintName(pen, size, card.kind().name());
    boolean numbered = hasValues || card.isChanged();
    if (numbered) {
      paintValue(pen, card);
    } else if (index != null) {
      pen.text(PixelFont.DISPLAY, index.rank(), 3, 2, Shade.INK);
    }
    if (index != null && index.sign() != null) {
      int top = numbered || !index.rank().isEmpty() ? 15 : 3;
      pen.round(new Rect(1, top - 1, Sign.SIZE + 2, Sign.SIZE + 2), Shade.PAPER);
      new IndexedFace(index).paintSign(pen, 2, top);
    }
    int y = 2;
    for (int constant : constants(card.kind()).values().stream().limit(3).toList()) {
      coin(pen, constant, WIDTH - 2, y);
      y += 12;
    }
  }

  /** A name that is too long goes on two lines if it has a space to break at. */
  static void paintName(Pen pen, Rect card, String name) {
    Rect foot = card.takeBottom(PLATE).inset(1, 0);
    String first = PixelFont.TEXT.wrap(name, foot.width()).get(0);
    boolean twoLines = name.startsWith(first + " ");
    int line = PixelFont.TEXT.lineHeight() - 1;
    pen.round(card.takeBottom(twoLines ? PLATE + line : PLATE), Shade.INK);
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
