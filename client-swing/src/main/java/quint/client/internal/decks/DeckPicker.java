package quint.client.internal.decks;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import quint.art.internal.pixel.Icon;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.app.App;
import quint.client.internal.app.FilePicker;
import quint.client.internal.app.PackChooser;
import quint.client.internal.app.RememberedSetup;
import quint.client.internal.decks.DeckLibrary.Choice;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.Page;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Row;
import quint.client.internal.ui.Screen;
import quint.client.internal.ui.ScrollList;
import quint.client.internal.ui.TextPane;
import quint.client.internal.ui.TextPane.Paragraph;
import quint.client.internal.ui.Widget;
import quint.effects.Deck;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.effects.internal.yaml.Names;
import quint.engine.PlayerId;

/** A pack's decks and the player's own, beside the cards of the selected one. */
public final class DeckPicker extends Page {
  private static final int ROW = 23;
  private static final int HEAD = 35;
  private static final int CURVE = 96;
  private static final int GAP = 3;

  private final App app;
  private final Pack pack;
  private final PlayerId seat;
  private final RememberedSetup remembered;
  private final DeckLibrary library;
  private final CardPool pool;
  private final CompletableFuture<Deck> picked = new CompletableFuture<>();
  private final ScrollList<Choice> list =
      add(new ScrollList<>("Decks", choice -> choice.deck().name()));
  private final Button play = add(new Button("Play this deck", this::pick));
  private final Button edit = add(new Button("Edit", () -> list.selected().ifPresent(this::edit)));
  private final Button copy =
      add(new Button("Copy", () -> list.selected().ifPresent(choice -> copy(choice.deck()))));
  private final Button delete =
      add(new Button("Delete", () -> list.selected().ifPresent(this::askToDelete)));
  private final Button fresh = add(new Button("New", () -> startNew("My deck", Map.of())));
  private final Button open = add(new Button("Open a file…", this::browse));
  private final TextPane about = add(new TextPane("About this deck"));
  private final CostCurve curve;
  private final CardBrowser cards;
  private @Nullable DeckBuilder builder;

  /** The deck that is picked is remembered as this seat's. */
  public DeckPicker(App app, Pack pack, PlayerId seat, String title) {
    super(title);
    this.app = app;
    this.pack = pack;
    this.seat = seat;
    remembered = new RememberedSetup(app.settings());
    library = new DeckLibrary(app, pack, this::list);
    pool = new CardPool(pack);
    curve = add(new CostCurve(pool));
    cards = add(new CardBrowser(pool, false));
    cards.grid.whenEmpty("This deck has no cards.");
    list.selectOnClick()
        .paintedBy(ROW, this::paintChoice)
        .onSelect(this::show)
        .onChoose(choice -> (play.isFocusable() ? play : edit).focus());
    play.enabledWhen(
            () -> list.selected().filter(choice -> choice.problems().isEmpty()).isPresent())
        .setAdvised(true);
    edit.enabledWhen(() -> list.selected().isPresent());
    copy.enabledWhen(() -> list.selected().isPresent());
    delete.enabledWhen(() -> list.selected().filter(library::isKeptHere).isPresent());
    library.reload(remembered.deck(pack, seat));
  }

  /** Completes on Swing's thread, and is cancelled if the screen closes without a deck. */
  public CompletableFuture<Deck> picked() {
    return picked;
  }

  /** A row that shows a seat's deck in the chosen pack, and opens the picker for it. */
  public static Row row(App app, PackChooser packs, PlayerId seat, String label) {
    Runnable open =
        () ->
            packs
                .chosen()
                .ifPresent(
                    pack -> {
                      DeckPicker picker = new DeckPicker(app, pack, seat, "Pick a deck");
                      // Even without a pick, the deck that a seat has may have been changed.
                      var unused =
                          picker.picked.whenComplete((deck, none) -> packs.change(GameSetup.USUAL));
                      app.push(picker);
                    });
    return new Row(label, open)
        .value(
            () ->
                packs
                    .chosen()
                    .flatMap(pack -> pack.setup().decks().stream().skip(seat.ordinal()).findFirst())
                    .map(Deck::name)
                    .orElse(""))
        .help("Pick another deck, or build your own.");
  }

  @Override
  protected Optional<Widget> firstFocus() {
    return Optional.of(list);
  }

  @Override
  protected void closed() {
    Optional.ofNullable(builder).ifPresent(Screen::close);
    picked.cancel(false);
  }

  @Override
  protected String help() {
    if (edit.hasFocus() && list.selected().filter(library::isKeptHere).isEmpty()) {
      return "Your changes go into a copy, and this deck stays as it is.";
    } else if (edit.hasFocus()) {
      return "Change this deck's cards or its name.";
    } else if (copy.hasFocus() || fresh.hasFocus()) {
      return copy.hasFocus()
          ? "Build a new deck, starting from this one."
          : "Build a new deck, starting from nothing.";
    } else if (open.hasFocus()) {
      return "A text file with lines such as \"2 "
          + pool.in(pack.decks().get(0)).get(0).limit().name()
          + "\".";
    }
    return list.selected()
        .map(Choice::file)
        .map(Path::toString)
        .orElse("This deck comes with " + pack.presentation().title() + ".");
  }

  @Override
  protected void layout(Rect body) {
    Rect left = listPanel().inset(Pen.PADDING - 2);
    int step = Button.HEIGHT + 2;
    list.place(left.dropBottom(3 * step + 1));
    Rect line = left.takeBottom(Button.HEIGHT);
    fresh.place(line.column(0, 3, 2));
    open.place(line.dropLeft(fresh.box().width() + 2));
    List<Button> actions = List.of(edit, copy, delete);
    actions.forEach(
        button -> button.place(line.moved(0, -step).column(actions.indexOf(button), 3, 2)));
    play.place(line.moved(0, -2 * step));

    Rect right = deckPanel().inset(Pen.PADDING - 2);
    curve.place(right.takeTop(CostCurve.HEIGHT).takeRight(CURVE).dropRight(2));
    about.place(
        right
            .takeTop(HEAD - 1)
            .dropTop(2)
            .dropLeft(3)
            .dropRight(curve.isVisible() ? CURVE + 2 : 0));
    cards.place(right.dropTop(HEAD + 1));
  }

  @Override
  protected void paintBody(Pen pen) {
    pen.panel(listPanel());
    pen.panel(deckPanel());
  }

  private Rect room() {
    return body().inset(-5).centered(620, 400);
  }

  private Rect listPanel() {
    return room().takeLeft(Math.max(132, room().width() / 4));
  }

  private Rect deckPanel() {
    return room().dropLeft(listPanel().width() + GAP);
  }

  private void paintChoice(Pen pen, Choice choice, Rect box, Shade ink) {
    Rect words = box.inset(3, 1);
    pen.left(PixelFont.BOLD, choice.deck().name(), words.takeTop(11).dropRight(Icon.SIZE + 2), ink);
    pen.left(
        PixelFont.TEXT,
        choice.problems().isEmpty() ? pool.summary(choice.deck()) : "✗ Not legal yet",
        words.takeBottom(11),
        ink);
    if (choice.file() != null) {
      pen.icon(Icon.PERSON, words.right() - Icon.SIZE, words.y() + 2, ink);
    }
  }

  private void show(Choice choice) {
    Deck deck = choice.deck();
    about.set(
        deck.about().isEmpty()
            ? List.of(Paragraph.heading(deck.name()), Paragraph.faint(pool.summary(deck)))
            : List.of(Paragraph.plain(deck.about())));
    curve.show(deck);
    cards.show(deck, pool.in(deck));
    if (choice.problems().isEmpty()) {
      cards.grid.selected().ifPresent(cards::read);
    } else {
      cards.say(DeckLibrary.reasons(choice.problems()).stream().map(Paragraph::plain).toList());
    }
  }

  private void list(List<Choice> found, String source) {
    list.setItems(found);
    list.select(found.stream().map(Choice::source).toList().indexOf(source));
    list.selected().ifPresent(this::show);
  }

  private void pick() {
    list.selected()
        .ifPresent(
            choice -> {
              remembered.rememberDeck(pack, seat, choice.source());
              picked.complete(choice.deck());
              close();
            });
  }

  private void browse() {
    FilePicker.show(
        app,
        "Open a deck file",
        file -> library.reload(file.toAbsolutePath().toString()),
        ".txt",
        ".deck",
        ".csv");
  }

  private void edit(Choice choice) {
    if (library.isKeptHere(choice)) {
      build(choice.deck(), choice);
    } else {
      copy(choice.deck());
    }
  }

  private void copy(Deck deck) {
    startNew(
        pack.decks().contains(deck) ? "My " + deck.name().replaceFirst("^The ", "") : deck.name(),
        deck.cards());
  }

  private void startNew(String name, Map<String, Integer> first) {
    build(new Deck(library.unusedName(name), "", first), null);
  }

  private void build(Deck start, @Nullable Choice before) {
    builder = new DeckBuilder(app, pool, library, start, before);
    app.push(builder);
  }

  private void askToDelete(Choice choice) {
    app.push(
        new Dialog(
                "Delete the deck?",
                Names.quote(choice.deck().name())
                    + " will leave this list. Its file is kept, in the folder \"old\" beside your decks.")
            .button("Keep it", () -> {})
            .button("Delete it", () -> library.discard(choice)));
  }
}
