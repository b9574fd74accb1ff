package quint.client.internal.decks;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.decks.CardPool.Entry;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.ScrollList;
import quint.client.internal.ui.TextPane;
import quint.client.internal.ui.TextPane.Paragraph;
import quint.client.internal.ui.Widget;
import quint.effects.Deck;

/** Cards' faces, each over its copies in a deck, and under them the selected one in words. */
final class CardBrowser extends Widget {
  private static final int PIPS = 7;
  private static final int NAME_PLATE = 12;
  private static final int MOST_PIPS = 6;
  private static final int LEAST_TEXT = 33;

  final ScrollList<Entry> grid;

  private final CardPool pool;
  private final TextPane text = new TextPane("Rules text");
  private final boolean building;
  private Deck deck = new Deck("", "", Map.of());

  /** While {@code building}, it also shows how many more copies are allowed. */
  CardBrowser(CardPool pool, boolean building) {
    this.pool = pool;
    this.building = building;
    Rect face = pool.painter.size();
    grid =
        add(
            new ScrollList<Entry>(
                    "Cards",
                    card -> pool.describe(card) + " " + deck.copies(card.id()) + " in the deck.")
                .tiled(face.takeTop(face.height() + PIPS), this::paintCard));
    grid.onSelect(this::read);
    add(text);
  }

  void show(Deck counted, List<Entry> cards) {
    deck = counted;
    if (!cards.equals(grid.items())) {
      grid.setItems(cards);
      grid.selected().ifPresentOrElse(this::read, () -> text.setText(""));
    }
    repaint();
  }

  void read(Entry card) {
    String name = card.card().kind().name();
    String numbers =
        pool.painter.describe(card.card()).substring(name.length()).replaceFirst("^, ", "");
    say(
        Stream.of(
                Paragraph.heading(name),
                Paragraph.plain(card.card().kind().text()),
                Paragraph.faint(String.join("\n", pool.reminders(card))),
                Paragraph.faint(
                    Stream.of(numbers, pool.labels(card))
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining(" • "))))
            .filter(paragraph -> !paragraph.text().isEmpty())
            .toList());
  }

  /** Shows other words in place of a card's. */
  void say(List<Paragraph> paragraphs) {
    text.set(paragraphs);
  }

  @Override
  protected void layout() {
    grid.place(box().takeTop(grid.heightWithin(box().height() - LEAST_TEXT)));
    text.place(box().dropTop(grid.box().height() + 3).dropLeft(3));
  }

  @Override
  protected void paint(Pen pen) {
    pen.fill(box().dropTop(grid.box().height() + 1).takeTop(1), Shade.LIGHT);
  }

  private void paintCard(Pen pen, Entry card, Rect box, Shade ink) {
    Rect face = box.dropBottom(PIPS);
    Rect foot = box.takeBottom(PIPS);
    pool.painter.paint(pen, card.card(), face.x(), face.y());
    if (!pool.fits(deck, card)) {
      // The name stays readable.
      pen.dither(face.dropBottom(NAME_PLATE), Shade.PAPER);
    }
    pen.round(foot.dropTop(1), Shade.PAPER);
    int copies = deck.copies(card.id());
    int pips =
        building && card.limit().most() <= MOST_PIPS
            ? Math.max(copies, card.limit().most())
            : copies;
    if (pips > MOST_PIPS) {
      Rect tag = foot.takeBottom(11).centered(PixelFont.BOLD.width("×" + copies) + 6, 11);
      pen.plate(tag, Shade.PAPER, Shade.INK);
      pen.centered(PixelFont.BOLD, "×" + copies, tag, Shade.INK);
      return;
    }
    for (int pip = 0; pip < pips; pip++) {
      Rect dot = new Rect(foot.centerX() - pips * 3 + pip * 6, foot.y() + 2, 5, 4);
      pen.plate(
          dot, pip < copies ? Shade.INK : Shade.PAPER, pip < copies ? Shade.INK : Shade.LIGHT);
    }
  }
}
