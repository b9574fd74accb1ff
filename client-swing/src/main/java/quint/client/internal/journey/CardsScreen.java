package quint.client.internal.journey;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.table.CardDetail;
import quint.client.internal.table.CardPainter;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.Page;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.ScrollList;
import quint.effects.Deck;
import quint.effects.internal.words.English;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.journey.internal.Journey;
import quint.journey.internal.Reward;
import quint.journey.internal.Rival;

/** Whole cards in a grid, beside the text of the one that is pointed at: a deck, or the prizes. */
final class CardsScreen extends Page {
  private static final int DETAIL = 112;

  /** A card with a tag on its corner. One that is still locked lies face down, and has a note. */
  private record Entry(CardKind kind, String tag, String locked) {}

  private final CardPainter painter;
  private final ScrollList<Entry> grid;
  private final CardDetail detail;
  private final String help;

  private CardsScreen(JourneyFlow flow, String title, String help, List<Entry> entries) {
    super(title);
    this.help = help;
    painter = flow.art.cards();
    grid = add(new ScrollList<>("Cards", this::describe).tiled(painter.size(), this::paintCard));
    detail = add(new CardDetail(painter));
    grid.onSelect(this::explain).whenEmpty("No cards").setItems(entries);
  }

  static CardsScreen deck(JourneyFlow flow) {
    return of(flow, "Your deck", flow.run().deck(), "");
  }

  static CardsScreen deckOf(JourneyFlow flow, Rival rival) {
    return of(flow, rival.name() + "'s deck", rival.deck(), "");
  }

  static CardsScreen drop(JourneyFlow flow) {
    CardsScreen screen = of(flow, "Drop a card", flow.run().deck(), " Choose one to leave behind.");
    screen.grid.onChoose(
        entry ->
            flow.app.push(
                new Dialog(
                        "Drop " + entry.kind().name() + "?",
                        "One copy leaves your deck for the rest of this run.")
                    .button("Drop it", () -> flow.take(new Reward.Drop(entry.kind())))
                    .button("Cancel", () -> {})));
    return screen;
  }

  static CardsScreen prizes(JourneyFlow flow) {
    int wins = flow.session.progress().wins();
    Map<CardKind, Entry> entries = new LinkedHashMap<>();
    flow.journey().prizes().forEach(kind -> entries.put(kind, new Entry(kind, "", "")));
    for (Journey.Unlock unlock : flow.journey().unlocks()) {
      int more = unlock.wins() - wins;
      unlock
          .cards()
          .forEach(
              kind ->
                  entries.putIfAbsent(
                      kind,
                      more > 0
                          ? new Entry(
                              kind,
                              English.count(unlock.wins(), "win"),
                              "Win " + English.count(more, "more game") + ", in any runs.")
                          : new Entry(kind, more == 0 ? "New" : "", "")));
    }
    return new CardsScreen(
        flow,
        "Cards to win",
        "A win offers three of those that were unlocked when the run began.",
        List.copyOf(entries.values()));
  }

  private static CardsScreen of(JourneyFlow flow, String title, Deck deck, String more) {
    List<Entry> entries =
        deck.cards().keySet().stream()
            .filter(id -> deck.copies(id) > 0)
            .map(flow.journey()::card)
            .sorted(Comparator.comparingInt(CardKind::value).thenComparing(CardKind::name))
            .map(
                kind ->
                    new Entry(
                        kind, deck.copies(kind.id()) == 1 ? "" : "×" + deck.copies(kind.id()), ""))
            .toList();
    return new CardsScreen(flow, title, English.count(deck.size(), "card") + "." + more, entries);
  }

  @Override
  protected String help() {
    return help;
  }

  @Override
  protected void layout(Rect body) {
    Rect inside = body.inset(Pen.PADDING);
    grid.place(inside.dropRight(DETAIL + 3));
    detail.place(inside.takeRight(DETAIL));
  }

  @Override
  protected void paintBody(Pen pen) {
    pen.panel(body());
  }

  private void explain(Entry entry) {
    if (entry.locked().isEmpty()) {
      detail.show(Card.of(entry.kind()));
    } else {
      detail.show("Locked", entry.locked());
    }
  }

  private String describe(Entry entry) {
    return entry.locked().isEmpty()
        ? (painter.describe(Card.of(entry.kind())) + " " + entry.tag()).strip()
        : "Locked";
  }

  private void paintCard(Pen pen, Entry entry, Rect box, Shade ink) {
    painter.paint(
        pen,
        entry.locked().isEmpty() ? Card.of(entry.kind()) : Card.of(CardKind.HIDDEN),
        box.x(),
        box.y());
    if (!entry.tag().isEmpty()) {
      int width = PixelFont.TEXT.width(entry.tag()) + 6;
      Rect tag =
          entry.locked().isEmpty()
              ? box.takeRight(width).takeTop(12).moved(1, box.height() - 26)
              : box.centered(width, 13);
      pen.plate(tag, Shade.INK, Shade.PAPER);
      pen.centered(PixelFont.TEXT, entry.tag(), tag, Shade.PAPER);
    }
  }
}
