package quint.client.internal.table;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.art.internal.CardIndex;
import quint.art.internal.CardNumbers;
import quint.art.internal.PackArt;
import quint.art.internal.PackSymbols;
import quint.art.internal.pixel.ImageCache;
import quint.art.internal.pixel.Palette;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.art.internal.pixel.Sign;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.effects.Pack;
import quint.effects.Presentation;
import quint.effects.internal.words.English;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.CardNumber;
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

  /** A card that lies on the one that it is attached to. */
  static final Rect TOKEN = new Rect(0, 0, 18, 18);

  /** The top of a stack that has little room. */
  static final Rect HALF = new Rect(0, 0, 28, 28);

  /** A card that is being played, between the boards. */
  static final Rect TILE = new Rect(0, 0, 34, 34);

  /** How much of a card is drawn. */
  @SuppressWarnings("ImmutableEnumChecker") // A Rect is a record of ints.
  enum Form {
    WHOLE(null),
    /** Covered by the next card of a cascade. */
    HEAD(null),
    /** Covered by the next card of a line, so that its name is best at the left. */
    SIDE(null),
    SMALL(CardPainter.SMALL),
    TOKEN(CardPainter.TOKEN),
    HALF(CardPainter.HALF),
    TILE(CardPainter.TILE);

    private final @Nullable Rect size;

    Form(@Nullable Rect size) {
      this.size = size;
    }

    /** The form that fills a box. */
    static Form of(Rect box) {
      return Stream.of(values())
          .filter(form -> form.size != null && form.size.width() == box.width())
          .findAny()
          .orElse(WHOLE);
    }

    /** Null if it is that of the pack's cards. */
    @Nullable Rect size() {
      return size;
    }

    boolean isPicture() {
      return size != null && this != SMALL;
    }
  }

  private record Look(
      String id,
      int value,
      boolean faceDown,
      Map<String, Integer> numbers,
      List<String> effects,
      Shade ground,
      Form form,
      Palette palette,
      int scale) {}

  private final PackArt art;
  private final Presentation presentation;
  private final Components components;
  private final CardNumbers numbers;
  private final NumberBadges badges;
  private final CardFaces faces;
  private final Rect size;
  private final ImageCache images = new ImageCache(16_000_000);

  public CardPainter(Pack pack) {
    this.art = new PackArt(pack);
    this.presentation = pack.presentation();
    this.components = pack.rules().components();
    this.numbers = new CardNumbers(pack);
    this.badges = new NumberBadges(new PackSymbols(pack, art));
    this.faces = new CardFaces(pack, art, numbers, badges);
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
        .filter(
            attribute ->
                components.kinds().stream().anyMatch(kind -> attribute.of(kind).isPresent()))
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

  public PackSymbols symbols() {
    return badges.symbols();
  }

  CardNumbers numbers() {
    return numbers;
  }

  NumberBadges badges() {
    return badges;
  }

  Components components() {
    return components;
  }

  /** What a card's value is called, with a capital. */
  String valueName() {
    return English.capital(presentation.valueName());
  }

  /** Draws a card at its own value, or its back if it is hidden. */
  public void paint(Pen pen, Card card, double x, double y) {
    paint(pen, card, List.of(), Shade.PAPER, Form.WHOLE, x, y, 1, 1);
  }

  /** The same on a darker ground, as one that can't be chosen. */
  public void paintDimmed(Pen pen, Card card, double x, double y) {
    paint(pen, card, List.of(), Shade.LIGHT, Form.WHOLE, x, y, 1, 1);
  }

  /** Draws a card as a line of a list: its value, its name and its shown constants. */
  public void paintStrip(Pen pen, Card card, Rect box, Shade ink) {
    String value = card.isHidden() ? "?" : faces.corner(card);
    CardIndex index = faces.index(card.kind()).orElse(null);
    int sign = index == null || index.sign() == null ? 0 : Sign.SIZE + 1;
    Rect rest = box.dropLeft(3).dropRight(1);
    List<CardNumbers.Stat> stats = numbers.stats(card);
    if (card.isHidden() || index != null || faces.showsValue(card)) {
      Rect badge = box.inset(1).takeLeft(Math.max(13, PixelFont.BOLD.width(value) + 5) + sign);
      pen.plate(badge, Shade.PAPER, Shade.INK);
      pen.centered(PixelFont.BOLD, value, badge.dropRight(sign), Shade.INK);
      if (index != null) {
        new IndexedFace(index).paintSign(pen, badge.right() - sign - 2, badge.centerY() - 3);
      }
      rest = rest.dropLeft(badge.width() + 1);
    }
    // The name comes before all but the first number.
    int room = rest.width() - PixelFont.TEXT.width(card.kind().name()) - 1;
    int wanted = stats.stream().mapToInt(NumberBadges::width).sum();
    stats = wanted > room ? stats.stream().limit(1).toList() : stats;
    int x = rest.right() - stats.stream().mapToInt(NumberBadges::width).sum();
    rest = rest.takeLeft(x - rest.x());
    for (CardNumbers.Stat stat : stats) {
      x += badges.stat(pen, stat, x, rest.centerY() - NumberBadges.HEIGHT / 2, Shade.PAPER);
    }
    pen.left(PixelFont.TEXT, card.isHidden() ? "Hidden card" : card.kind().name(), rest, ink);
  }

  /** The card's name and numbers in words, such as "Knight, value 4 (printed 3), cost 2". */
  public String describe(Card card) {
    return card.isHidden() ? "Hidden card" : String.join(", ", inWords(card));
  }

  /** Its value, if it has one, and whether it is face down. */
  List<String> basics(Card card) {
    int value = card.value();
    String printed = card.isChanged() ? " (printed " + card.kind().value() + ")" : "";
    List<String> words = new ArrayList<>();
    if (faces.showsValue(card)) {
      words.add(
          switch (card.kind().role()) {
            case CARD -> presentation.valueName() + " " + value + printed;
            case COUNTER -> "now " + components.counter(card.id()).text(value);
            case EFFECT -> value == 0 ? "lasting" : English.count(value, "turn") + " left";
          });
    }
    if (card.faceDown()) {
      words.add("face down");
    }
    return words;
  }

  private List<String> inWords(Card card) {
    List<String> words = new ArrayList<>(List.of(card.kind().name()));
    words.addAll(basics(card));
    for (CardNumbers.Stat stat : numbers.stats(card)) {
      words.add(
          stat.number().id()
              + " "
              + stat.left()
              + (stat.lost() == 0 ? "" : " of " + stat.full())
              + (stat.full() == stat.printed() ? "" : " (printed " + stat.printed() + ")"));
    }
    // The text names its printed keywords.
    numbers.held(card).stream()
        .filter(
            number ->
                number.role() != CardNumber.Role.KEYWORD || card.numbers().containsKey(number.id()))
        .forEach(number -> words.add(CardNumbers.words(card, number)));
    return words;
  }

  /**
   * Draws a card that may be in motion.
   *
   * @param effects the lasting effects that are attached to it
   * @param flipScale 1 for a card that faces the viewer, and less while it turns over
   * @param zoom 1, or less while it grows from a small card or shrinks to one
   */
  void paint(
      Pen pen,
      Card card,
      List<Card> effects,
      Shade ground,
      Form form,
      double x,
      double y,
      double flipScale,
      double zoom) {
    Look look =
        new Look(
            card.id(),
            card.value(),
            card.faceDown(),
            card.numbers(),
            effects.stream().map(Card::toString).toList(),
            ground,
            form,
            pen.palette(),
            pen.scale());
    BufferedImage image = images.get(look, () -> compose(card, effects, look));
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

  /**
   * Draws something of a card's size at the origin, turned about its middle. Turning is slow, so
   * the picture is kept for as long as {@code key} is the same.
   */
  void paintTurned(Pen pen, Object key, double angle, Consumer<Pen> drawing) {
    Rect room = size.inset(-8);
    BufferedImage image =
        images.get(
            List.of(key, angle, pen.palette(), pen.scale()),
            () -> {
              BufferedImage turned =
                  new BufferedImage(
                      pen.onScreen(room.width()),
                      pen.onScreen(room.height()),
                      BufferedImage.TYPE_INT_ARGB);
              Graphics2D graphics = turned.createGraphics();
              graphics.translate(-pen.onScreen(room.x()), -pen.onScreen(room.y()));
              graphics.rotate(angle, pen.onScreen(size.centerX()), pen.onScreen(size.centerY()));
              drawing.accept(new Pen(graphics, pen.palette(), pen.scale()));
              graphics.dispose();
              return turned;
            });
    pen.graphics().drawImage(image, pen.onScreen(room.x()), pen.onScreen(room.y()), null);
  }

  private BufferedImage compose(Card card, List<Card> effects, Look look) {
    Rect box = Objects.requireNonNullElse(look.form().size(), size);
    BufferedImage image =
        new BufferedImage(
            box.width() * look.scale(), box.height() * look.scale(), BufferedImage.TYPE_INT_RGB);
    Pen pen = new Pen(image.createGraphics(), look.palette(), look.scale());
    pen.plate(box, card.isHidden() ? Shade.PAPER : look.ground(), Shade.INK);
    faces.paint(pen, card, effects, box, look.form(), look.ground());
    pen.graphics().dispose();
    return image;
  }
}
