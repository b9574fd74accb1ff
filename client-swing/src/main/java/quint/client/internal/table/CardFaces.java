package quint.client.internal.table;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import quint.art.internal.CardIndex;
import quint.art.internal.CardNumbers;
import quint.art.internal.PackArt;
import quint.art.internal.PackSymbols;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.art.internal.pixel.Sign;
import quint.art.internal.pixel.Sprite;
import quint.art.internal.pixel.Symbol;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.effects.Pack;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Components;

/** Decides what each of a pack's cards looks like, and draws it. */
final class CardFaces {
  private static final int PLATE = 12;

  private final PackArt art;
  private final Components components;
  private final CardNumbers numbers;
  private final NumberBadges badges;
  private final Map<String, CardIndex> indexes = new HashMap<>();

  CardFaces(Pack pack, PackArt art, CardNumbers numbers, NumberBadges badges) {
    this.components = pack.rules().components();
    this.art = art;
    this.numbers = numbers;
    this.badges = badges;
    for (CardKind kind : components.kinds()) {
      CardIndex.of(kind, components.attributes()).ifPresent(index -> indexes.put(kind.id(), index));
    }
  }

  Optional<CardIndex> index(CardKind kind) {
    return Optional.ofNullable(indexes.get(kind.id()));
  }

  /**
   * Draws a face, or the back of a hidden card, on a blank card. {@code effects} are those that
   * last on it.
   */
  void paint(
      Pen pen, Card card, List<Card> effects, Rect box, CardPainter.Form form, Shade ground) {
    int free = 2;
    if (card.isHidden()) {
      paintBack(pen, box);
    } else if (form.isPicture() && !isPlain(card.kind())) {
      paintPicture(pen, card, box);
    } else if (card.faceDown() && form.size() == null && !isPlain(card.kind())) {
      paintKnownBack(pen, card, box);
    } else {
      free = paintFace(pen, card, box, form.isPicture() ? CardPainter.Form.SMALL : form, ground);
      free = form.size() == null ? paintAbility(pen, card.kind(), box, free, ground) : free;
    }
    if (form.size() == null) {
      badges.states(pen, numbers.states(card, effects), box.inset(2).dropBottom(PLATE - 2), free);
    }
  }

  boolean showsValue(Card card) {
    return components.hasValue(card.kind()) || card.isChanged();
  }

  /**
   * The symbols go in the top right corner of a card that has no other use for it, and else over
   * the left of its name. Returns where the top edge is free from.
   */
  private int paintAbility(Pen pen, CardKind kind, Rect box, int free, Shade ground) {
    int room = box.width() - 4;
    int width = badges.abilityWidth(kind, room);
    if (width > 0 && numbers.areNone() && free + width <= box.right() - 1) {
      badges.ability(pen, kind, box.right() - 2 - width, 2, room, ground);
      return box.right();
    }
    badges.ability(
        pen,
        kind,
        1,
        box.bottom() - nameHeight(box, kind.name()) - NumberBadges.HEIGHT - 1,
        room,
        ground);
    return free;
  }

  /** The portrait alone, at half its size unless there is room for all of it. */
  private void paintPicture(Pen pen, Card card, Rect box) {
    Sprite portrait = art.portrait(card.kind());
    int halves = box.width() > PackArt.PORTRAIT ? 2 : 1;
    double width = portrait.width() * halves / 2.0;
    double height = portrait.height() * halves / 2.0;
    pen.graphics()
        .drawImage(
            portrait.image(pen.palette(), 1),
            pen.onScreen((box.width() - width) / 2),
            pen.onScreen(1 + PackArt.PORTRAIT * halves / 2.0 - height),
            pen.onScreen(width),
            pen.onScreen(height),
            null);
  }

  /** A face-down card for one who knows it: its back, with a window on the portrait. */
  private void paintKnownBack(Pen pen, Card card, Rect box) {
    paintBack(pen, box);
    Rect window = CardPainter.TOKEN.moved(box.centerX() - CardPainter.TOKEN.centerX(), 16);
    pen.round(window.inset(-2), Shade.PAPER);
    pen.outline(window.inset(-2), Shade.INK);
    pen.at(
        window.x(), window.y(), pen.scale(), there -> paintPicture(there, card, CardPainter.TOKEN));
    paintName(pen, box, card.kind().name(), false);
  }

  /** Whether a card's attributes say all that there is to it, so that they make its face. */
  boolean isPlain(CardKind kind) {
    CardIndex index = indexes.get(kind.id());
    return index != null && index.isWholeFace(kind, art);
  }

  /** The one or two characters that tell a card best. */
  String corner(Card card) {
    CardIndex index = indexes.get(card.id());
    if (index != null && !card.isChanged() && (isPlain(card.kind()) || !showsValue(card))) {
      return index.rank();
    }
    return showsValue(card)
        ? String.valueOf(card.value())
        : card.kind()
            .name()
            .codePoints()
            .limit(1)
            .mapToObj(Character::toString)
            .collect(Collectors.joining());
  }

  /**
   * Draws the value in the top left corner, and returns where it ends. A changed one is inverted,
   * with an arrow.
   */
  private int paintValue(Pen pen, Card card) {
    String value = String.valueOf(card.value());
    int width = PixelFont.DISPLAY.width(value);
    if (card.isChanged()) {
      pen.round(new Rect(0, 0, width + 14, 15), Shade.INK);
      String arrow = card.value() > card.kind().value() ? "▲" : "▼";
      pen.text(PixelFont.TEXT, arrow, width + 6, 3, Shade.PAPER);
    }
    pen.text(PixelFont.DISPLAY, value, 4, 2, card.isChanged() ? Shade.PAPER : Shade.INK);
    if (card.isChanged() || !badges.symbols().isMeaningful(PackSymbols.VALUE)) {
      return width + (card.isChanged() ? 15 : 7);
    }
    pen.sprite(badges.symbols().of(PackSymbols.VALUE).sprite(Shade.DARK), width + 5, 3);
    return width + Symbol.SIZE + 6;
  }

  private void paintBack(Pen pen, Rect box) {
    pen.round(box.inset(2), Shade.DARK);
    if (box.width() < CardPainter.HALF.width()) {
      pen.outline(box.inset(4), Shade.LIGHT);
      pen.fill(box.centered(2, 4), Shade.PAPER);
      return;
    }
    Sprite back = art.back();
    int x = (box.width() - back.width()) / 2;
    // The foot of a half stack is under its label.
    int y = (box.height() - back.height()) / 2 - (box.equals(CardPainter.HALF) ? 6 : 0);
    pen.clipped(box.inset(2), inside -> inside.sprite(back, x, y));
  }

  /** Returns where the top edge is free from. */
  private int paintFace(Pen pen, Card card, Rect size, CardPainter.Form form, Shade ground) {
    CardIndex index = indexes.get(card.id());
    if (form == CardPainter.Form.SMALL && index == null) {
      pen.text(PixelFont.BOLD, corner(card), 2, 2, Shade.INK);
      pen.sprite(art.portrait(card.kind()).shrunkToFit(10, 10), 3, 11);
    } else if (index == null || (form != CardPainter.Form.SMALL && !isPlain(card.kind()))) {
      return paintPortrait(pen, card, size, index, form, ground);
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
    return IndexedFace.CORNER + 2;
  }

  private int paintPortrait(
      Pen pen,
      Card card,
      Rect size,
      @Nullable CardIndex index,
      CardPainter.Form form,
      Shade ground) {
    Sprite portrait = art.portrait(card.kind());
    List<CardNumbers.Stat> stats = numbers.stats(card);
    boolean cornered = showsValue(card) || index != null;
    boolean aside = stats.size() > (cornered && !numbers.areFew() ? 0 : 1);
    int foot = size.bottom() - PLATE;
    pen.sprite(
        portrait,
        aside
            ? size.right() - 1 - (PackArt.PORTRAIT + portrait.width()) / 2
            : size.centered(portrait.width(), 0).x(),
        foot - portrait.height());
    paintName(pen, size, card.kind().name(), form == CardPainter.Form.SIDE);
    int free = 2;
    int top = cornered ? 15 : 2;
    if (showsValue(card)) {
      free = paintValue(pen, card);
    } else if (index != null) {
      free = 6 + pen.text(PixelFont.DISPLAY, index.rank(), 3, 2, Shade.INK);
    } else if (!stats.isEmpty()) {
      free = NumberBadges.width(stats.get(0)) + 2;
    }
    if (index != null && index.sign() != null) {
      top = showsValue(card) || !index.rank().isEmpty() ? 15 : 3;
      pen.round(new Rect(1, top - 1, Sign.SIZE + 2, Sign.SIZE + 2), Shade.PAPER);
      new IndexedFace(index).paintSign(pen, 2, top);
      free = Math.max(free, Sign.SIZE + 4);
      top += Sign.SIZE + 2;
    }
    if (cornered
        && numbers.areFew()
        && !stats.isEmpty()
        && free + NumberBadges.width(stats.get(0)) < size.right()) {
      // Beside a value, the only constant has the other corner.
      badges.stat(
          pen, stats.get(0), size.right() - 1 - NumberBadges.width(stats.get(0)), 2, ground);
      stats = stats.subList(1, stats.size());
      free = size.right();
    }
    badges.stats(pen, stats, top, foot, ground);
    return free;
  }

  /** A name that is too long goes on two lines if it has a space to break at. */
  static void paintName(Pen pen, Rect card, String name, boolean left) {
    Rect foot = card.takeBottom(PLATE).inset(1, 0);
    String first = PixelFont.TEXT.wrap(name, foot.width()).get(0);
    boolean twoLines = nameHeight(card, name) > PLATE;
    int line = PixelFont.TEXT.lineHeight() - 1;
    pen.round(card.takeBottom(nameHeight(card, name)), Shade.INK);
    if (twoLines) {
      paintLine(pen, first, foot.moved(0, -line), left);
    }
    String last = twoLines ? name.substring(first.length()).strip() : name;
    paintLine(pen, last, foot, left);
  }

  private static int nameHeight(Rect card, String name) {
    boolean twoLines = name.startsWith(PixelFont.TEXT.wrap(name, card.width() - 2).get(0) + " ");
    return twoLines ? PLATE + PixelFont.TEXT.lineHeight() - 1 : PLATE;
  }

  private static void paintLine(Pen pen, String words, Rect room, boolean left) {
    pen.centered(
        PixelFont.TEXT,
        words,
        left ? room.takeLeft(Math.min(room.width(), PixelFont.TEXT.width(words) + 2)) : room,
        Shade.PAPER);
  }
}
