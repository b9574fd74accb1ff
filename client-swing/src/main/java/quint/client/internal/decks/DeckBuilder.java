package quint.client.internal.decks;

import java.awt.event.KeyEvent;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.app.App;
import quint.client.internal.decks.CardPool.Entry;
import quint.client.internal.sound.Sfx;
import quint.client.internal.table.CardPainter;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.ChoiceRow;
import quint.client.internal.ui.Clipboard;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.Key;
import quint.client.internal.ui.Page;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Row;
import quint.client.internal.ui.ScrollList;
import quint.client.internal.ui.TextField;
import quint.client.internal.ui.TextPane;
import quint.client.internal.ui.TextPane.Paragraph;
import quint.client.internal.ui.Widget;
import quint.effects.Deck;
import quint.effects.internal.DeckFile;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Names;

/**
 * Builds a deck: the pack's cards at the left, and at the right the deck and whether it is legal.
 */
final class DeckBuilder extends Page {
  private static final int LONGEST_NAME = 32;
  private static final int GAP = 3;

  private final App app;
  private final CardPool pool;
  private final DeckLibrary library;
  private final DeckLibrary.@Nullable Choice before;
  private final TextField search = add(new TextField("Search", 40));
  private final Row filterRow;
  private final CardBrowser cards;
  private final TextField name = new TextField("Name", LONGEST_NAME);
  private final ScrollList<Entry> list = new ScrollList<>("Deck", this::line);
  private final CostCurve curve;
  private final TextPane verdict = new TextPane("Legality");
  private final Button undo = new Button("Undo", this::undo);
  private final Button save = new Button("Save", this::save);
  private final Deque<Deck> earlier = new ArrayDeque<>();
  private CardPool.Filter filter;
  private Deck deck;
  private Deck saved;
  private boolean writing;

  /** {@code before} is the saved deck that this one is to replace, if any. */
  DeckBuilder(
      App app,
      CardPool pool,
      DeckLibrary library,
      Deck start,
      DeckLibrary.@Nullable Choice before) {
    super("Deck builder");
    this.app = app;
    this.pool = pool;
    this.library = library;
    this.before = before;
    deck = start;
    saved = start;
    List<CardPool.Filter> filters = pool.filters();
    filter = filters.get(pool.rules.factionsOf(start).isEmpty() ? 0 : 1);
    filterRow =
        add(new ChoiceRow<>("Show", filters, CardPool.Filter::name, () -> filter, this::setFilter));
    filterRow.help("Show only some of the cards.");
    cards = add(new CardBrowser(pool, true));
    cards.grid.onChoose(this::addCard).whenEmpty("No card matches.");
    search.onChange(typed -> refresh()).onEnter(typed -> cards.grid.focus());
    add(name).onEnter(typed -> save.focus()).setText(start.name());
    add(list)
        .paintedBy(CardPainter.STRIP - 1, this::paintLine)
        .onSelect(cards::read)
        .onChoose(this::removeCard)
        .whenEmpty("Click a card at the left to add it.");
    curve = add(new CostCurve(pool));
    add(verdict);
    add(undo).enabledWhen(() -> !earlier.isEmpty());
    add(save).setAdvised(true);
    refresh();
  }

  @Override
  protected Optional<Widget> firstFocus() {
    return Optional.of(cards.grid.isFocusable() ? cards.grid : search);
  }

  @Override
  protected String help() {
    if (cards.grid.hasFocus()) {
      return "A click or Enter adds a copy, and Delete takes one out.";
    } else if (list.hasFocus()) {
      return "A click or Enter takes a copy out, and + adds one.";
    } else if (search.hasFocus()) {
      return "Type any words of a card: its name, tags or text.";
    } else if (name.hasFocus()) {
      return "Type to rename the deck.";
    }
    return filterRow.hasFocus()
        ? super.help()
        : "Ctrl+C copies the list as text, and Ctrl+V pastes one.";
  }

  @Override
  protected boolean key(Key key) {
    Optional<Entry> pointed = list.hasFocus() ? list.selected() : cards.grid.selected();
    if (key.isCommand(KeyEvent.VK_S)) {
      save();
    } else if (key.isCommand(KeyEvent.VK_Z) || key.is(KeyEvent.VK_Z)) {
      undo();
    } else if (key.isCommand(KeyEvent.VK_F)) {
      search.focus();
    } else if (key.isCommand(KeyEvent.VK_C)) {
      app.notice(
          Clipboard.copy(DeckFile.text(named(), pool.rules))
              ? "Copied."
              : "The clipboard is not available.");
    } else if (key.isCommand(KeyEvent.VK_V)) {
      paste(Clipboard.paste().orElse(""));
    } else if (Stream.of(
            KeyEvent.VK_DELETE, KeyEvent.VK_BACK_SPACE, KeyEvent.VK_MINUS, KeyEvent.VK_SUBTRACT)
        .anyMatch(key::is)) {
      pointed.ifPresent(this::removeCard);
    } else if (Stream.of(KeyEvent.VK_PLUS, KeyEvent.VK_EQUALS, KeyEvent.VK_ADD).anyMatch(key::is)) {
      pointed.ifPresent(this::addCard);
    } else {
      return false;
    }
    return true;
  }

  @Override
  protected void back() {
    if (!isChanged()) {
      super.back();
      return;
    }
    app.push(
        new Dialog(
                "Save the deck?", Names.quote(named().name()) + " has changes that are not saved.")
            .button("Save", this::save)
            .button("Don't save", this::leave)
            .button("Go on building", () -> {}));
  }

  /** Work is not lost when the window closes, or a network game ends under this screen. */
  @Override
  protected void closed() {
    if (isChanged() && !writing) {
      library.save(named(), before, worked -> {});
    }
  }

  @Override
  protected void layout(Rect body) {
    Rect left = poolPanel().inset(Pen.PADDING - 2);
    search.place(left.takeTop(TextField.HEIGHT).takeLeft(left.width() * 2 / 5));
    filterRow.place(left.takeTop(TextField.HEIGHT).dropLeft(search.box().width() + GAP));
    cards.place(left.dropTop(TextField.HEIGHT + 2));

    Rect right = deckPanel().inset(Pen.PADDING - 2);
    name.place(right.takeTop(TextField.HEIGHT));
    Rect foot = right.takeBottom(Button.HEIGHT);
    undo.place(foot.takeRight(undo.width()).moved(-save.width() - 6 - GAP, 0));
    save.place(foot.takeRight(save.width() + 6));
    right = right.dropTop(TextField.HEIGHT + 2).dropBottom(Button.HEIGHT + 2);
    int reasons =
        Math.min(
            verdict.height(right.width() - 2),
            right.height() / 3 / PixelFont.TEXT.lineHeight() * PixelFont.TEXT.lineHeight());
    verdict.place(right.takeBottom(reasons).dropLeft(2));
    right = right.dropBottom(reasons + GAP);
    curve.place(right.takeBottom(CostCurve.HEIGHT).inset(2, 0));
    list.place(right.dropBottom(curve.isVisible() ? CostCurve.HEIGHT : 0));
  }

  @Override
  protected void paintBody(Pen pen) {
    pen.panel(poolPanel());
    pen.panel(deckPanel());
    String count = deck.size() + "/" + pool.rules.size().clamp(deck.size());
    Rect foot = deckPanel().inset(Pen.PADDING - 2).takeBottom(Button.HEIGHT);
    pen.left(
        PixelFont.BOLD, count, foot.dropLeft(2).takeLeft(undo.box().x() - foot.x() - 2), Shade.INK);
  }

  private Rect room() {
    return body().inset(-5).centered(620, 400);
  }

  private Rect deckPanel() {
    return room().takeRight(Math.max(132, room().width() * 3 / 10));
  }

  private Rect poolPanel() {
    return room().dropRight(deckPanel().width() + GAP);
  }

  private String line(Entry card) {
    return deck.copies(card.id()) + " " + card.limit().name();
  }

  private void paintLine(Pen pen, Entry card, Rect box, Shade ink) {
    Rect line = box.inset(3, 0);
    if (curve.isVisible()) {
      Rect cost =
          line.takeRight(Math.max(11, PixelFont.TEXT.width(String.valueOf(card.cost())) + 6))
              .inset(0, 1)
              .dropTop(1);
      pen.round(cost, Shade.DARK);
      pen.centered(PixelFont.TEXT, String.valueOf(card.cost()), cost, Shade.PAPER);
      line = line.dropRight(cost.width() + 2);
    }
    String copies = deck.copies(card.id()) + "×";
    int indent = Math.max(16, PixelFont.BOLD.width(copies) + 3);
    pen.right(PixelFont.BOLD, copies, line.takeLeft(indent - 3), ink);
    pen.left(PixelFont.TEXT, card.limit().name(), line.dropLeft(indent), ink);
  }

  private void addCard(Entry card) {
    int copies = deck.copies(card.id());
    if (copies >= card.limit().most()) {
      play(Sfx.REFUSED);
      app.notice(
          "A deck may have "
              + (copies == 0 || card.limit().most() == 0
                  ? "none"
                  : "at most " + card.limit().most())
              + " of "
              + card.limit().name()
              + ".");
    } else {
      play(Sfx.SELECT);
      change(deck.with(card.id(), copies + 1));
      list.select(list.items().indexOf(card));
    }
  }

  private void removeCard(Entry card) {
    if (deck.copies(card.id()) > 0) {
      change(deck.with(card.id(), deck.copies(card.id()) - 1));
    }
  }

  private void paste(String text) {
    DeckFile pasted = DeckFile.parse("The clipboard", name.text(), text, pool.rules);
    if (pasted.deck().size() == 0) {
      app.notice("The clipboard has no list of this game's cards.");
      return;
    }
    change(new Deck(deck.name(), deck.about(), pasted.deck().cards()));
    if (!pasted.problems().isEmpty()) {
      app.message("The pasted list", String.join("\n", DeckLibrary.reasons(pasted.problems())));
    }
  }

  private void undo() {
    if (!earlier.isEmpty()) {
      deck = earlier.pop();
      refresh();
    }
  }

  private void change(Deck next) {
    earlier.push(deck);
    deck = next;
    refresh();
  }

  private void setFilter(CardPool.Filter next) {
    filter = next;
    refresh();
  }

  private void refresh() {
    cards.show(deck, pool.matching(deck, filter, search.text()));
    list.setItems(pool.in(deck));
    curve.show(deck);
    List<Paragraph> reasons =
        pool.rules.check(deck).stream()
            .map(fault -> Paragraph.plain("✗ " + English.capital(fault.reason()) + "."))
            .toList();
    verdict.set(reasons.isEmpty() ? List.of(Paragraph.heading("✓ Ready to play")) : reasons);
    layout(body());
  }

  private Deck named() {
    return new Deck(
        name.text().isBlank() ? saved.name() : name.text().strip(), deck.about(), deck.cards());
  }

  private boolean isChanged() {
    return !named().name().equals(saved.name()) || !deck.cards().equals(saved.cards());
  }

  /** A deck that is not legal yet is saved too, to be finished later. */
  private void save() {
    Deck finished = named();
    if (library.isTaken(finished.name(), before)) {
      play(Sfx.REFUSED);
      app.notice(
          "There is already a deck called "
              + Names.quote(finished.name())
              + ". Give this one another name.");
      name.focus();
      name.selectAll();
    } else if (!writing) {
      writing = true;
      library.save(
          finished,
          before,
          worked -> {
            writing = false;
            if (worked) {
              leave();
            }
          });
    }
  }

  private void leave() {
    saved = named();
    close();
  }
}
