package quint.client.internal.table;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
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

/** Decides what each of a pack's cards looks like, and draws it. */
final class CardFaces {
  private static final int PLATE = 12;

  private final PackArt art;
  private final Presentation presentation;
  private final boolean hasValues;
  private final Map<String, CardIndex> indexes = new HashMap<>();

  CardFaces(Pack pack, PackArt art) {
    Components components = pack.rules().components();
    this.art = art;
    this.presentation = pack.presentation();
    this.hasValues = components.hasValues();
    for (CardKind kind : components.kinds()) {
      CardIndex.of(kind, components.attributes()).ifPresent(index -> indexes.put(kind.id(), index));
    }
  }

  Optional<CardIndex> index(CardKind kind) {
    return Optional.ofNullable(indexes.get(kind.id()));
  }

  /** Draws a face, or the back of a hidden card, on a blank card. */
  void paint(Pen pen, Card card, Rect box, CardPainter.Form form) {
    if (card.isHidden()) {
      paintBack(pen, box);
    } else {
      paintFace(pen, card, box, form);
    }
  }

  /** Whether a card's attributes say all that there is to it, so that they make its face. */
  boolean isPlain(CardKind kind) {
    CardIndex index = indexes.get(kind.id());
    return index != null
        && (index.isPlayingCard()
            || (kind.text().isEmpty()
                && !art.hasPortrait(kind)
                && (kind.value() == 0
                    || (index.sign() != null
                        && index.rank().equals(String.valueOf(kind.value()))))));
  }

  /** The one or two characters that tell a card best. */
  String corner(Card card) {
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

  private void paintBack(Pen pen, Rect box) {
    pen.round(box.inset(2), Shade.DARK);
    if (box.equals(CardPainter.SMALL)) {
      pen.outline(box.inset(4), Shade.LIGHT);
      pen.fill(box.centered(2, 4), Shade.PAPER);
      return;
    }
    Sprite back = art.back();
    int x = (box.width() - back.width()) / 2;
    int y = (box.height() - back.height()) / 2;
    pen.clipped(box.inset(2), inside -> inside.sprite(back, x, y));
  }

  private void paintFace(Pen pen, Card card, Rect size, CardPainter.Form form) {
    CardIndex index = indexes.get(card.id());
    if (form == CardPainter.Form.SMALL && index == null) {
      pen.text(PixelFont.BOLD, corner(card), 2, 2, Shade.INK);
      pen.sprite(art.portrait(card.kind()).shrunkToFit(10, 10), 3, 11);
    } else if (index == null || (form != CardPainter.Form.SMALL && !isPlain(card.kind()))) {
      paintPortrait(pen, card, size, index);
    } else if (form == CardPainter.Form.SMALL) {
      new IndexedFace(index).paintSmall(pen);
    } else {
      if (form == CardPainter.Form.HEAD) {
        new IndexedFace(index).paintHead(pen);
      } else {
        new IndexedFace(index).paint(pen, size, card.kind().name());
      }
      if (card.isChanged()) {
        Badges.tag(pen, PixelFont.BOLD, String.valueOf(card.value()), size.right() - 10, 7);
      }
    }
  }

  private void paintPortrait(Pen pen, Card card, Rect size, @Nullable CardIndex index) {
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
      coin(pen, constant, size.right() - 2, y);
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
  static int coin(Pen pen, int number, int right, int y) {
    String text = String.valueOf(number);
    int width = Math.max(11, PixelFont.TEXT.width(text) + 6);
    Rect disc = new Rect(right - width, y, width, 11);
    pen.round(disc.inset(1, 0), Shade.DARK);
    pen.round(disc.inset(0, 1), Shade.DARK);
    pen.centered(PixelFont.TEXT, text, disc, Shade.PAPER);
    return width;
  }

  Map<String, Integer> constants(CardKind kind) {
    Map<String, Integer> shown = new LinkedHashMap<>();
    for (String name : presentation.shownConstants()) {
      Optional.ofNullable(kind.constants().get(name)).ifPresent(number -> shown.put(name, number));
    }
    return shown;
  }
}
