package quint.client.internal.editor;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import quint.ai.Computer;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.app.App;
import quint.client.internal.app.FileSaver;
import quint.client.internal.app.PositionClipboard;
import quint.client.internal.table.Hotspot;
import quint.client.internal.table.Marks;
import quint.client.internal.table.TableListener;
import quint.client.internal.table.TableView;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.Key;
import quint.client.internal.ui.KeyCommands;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Screen;
import quint.client.internal.ui.Widget;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.engine.CardKind;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Transcript;
import quint.engine.internal.CardStateText;
import quint.presenter.internal.Lineup;
import quint.presenter.internal.Sight;
import quint.presenter.internal.view.TableSnapshot;
import quint.studio.internal.inspect.Inspection;

/** Arranges any table, to play it, to have it explained or to save it as a position. */
public final class EditorScreen extends Screen {
  private static final int FOOT = Button.HEIGHT + 12;
  private static final String HELP =
      "Enter picks up, puts down  ·  + − or a digit sets a value  ·  F1 menu";

  private static final String HELP_WITH_COUNTERS =
      "Enter picks up, puts down · E sets a card's counters and host · F1 menu";

  private final App app;
  private final Pack pack;
  private final EditorModel editor;
  private final TableView table;
  private final EditorPanel panel;
  private final KeyCommands commands = new KeyCommands();
  private final List<Button> buttons = new ArrayList<>();

  private Computer computer;

  EditorScreen(App app, DraftPosition draft, Computer computer) {
    this.computer = computer;
    this.app = app;
    pack = draft.pack();
    editor = new EditorModel(draft);
    table = add(new TableView(pack));
    panel = add(new EditorPanel(editor, table.painter(), this::offerPiles, this::offerState));
    table.show(snapshot(), PlayerId.PLAYER1);
    table.setListener(new Handling());
    addCommands();
    editor.onChange(this::refresh);
    refresh();
  }

  /** Makes the screen for the table that a game's last turn began with, and has it shown. */
  public static void open(
      App app, Pack pack, Transcript game, Computer computer, Consumer<Screen> show) {
    app.prepare(
        () -> DraftPosition.of(pack, game),
        draft -> {
          show.accept(new EditorScreen(app, draft, computer));
          if (game.table().turn() > 0 && !draft.table().equals(game.table())) {
            int turn = draft.table().turn();
            app.notice(
                "A position begins a turn, so this is the table as turn " + turn + " began.");
          }
        });
  }

  EditorModel editor() {
    return editor;
  }

  @Override
  public String name() {
    return "Table editor";
  }

  @Override
  protected void back() {
    if (editor.held().isPresent()) {
      editor.hold(null);
    } else {
      afterAsking(this::close);
    }
  }

  @Override
  protected boolean key(Key key) {
    if (step(key) != 0) {
      subject().ifPresent(place -> editor.stepValue(place, step(key)));
      return true;
    }
    switch (key.command() ? KeyEvent.VK_UNDEFINED : key.code()) {
      case KeyEvent.VK_DELETE, KeyEvent.VK_BACK_SPACE ->
          subject().ifPresent(place -> editor.edit(draft -> draft.remove(place)));

      case KeyEvent.VK_F1, KeyEvent.VK_F10 -> openMenu();
      default -> {
        if (key.command() || key.code() < KeyEvent.VK_0 || key.code() > KeyEvent.VK_9) {
          return commands.run(key);
        }
        subject().ifPresent(place -> editor.setValue(place, key.code() - KeyEvent.VK_0));
      }
    }
    return true;
  }

  @Override
  protected void layout() {
    Rect room = box().dropBottom(FOOT);
    int side = Math.min(room.width() - TableView.LEAST.width(), room.width() / 3);
    table.place(room.dropRight(side));
    panel.place(room.takeRight(side));
    Button.row(buttons, box().takeBottom(FOOT - 1).takeTop(Button.HEIGHT).inset(3, 0), 2);
  }

  @Override
  protected void paint(Pen pen) {
    pen.fill(box(), Shade.INK);
    String help =
        table
            .pointed()
            .map(table::describe)
            .orElse(CardStateText.isUsedBy(pack.rules().components()) ? HELP_WITH_COUNTERS : HELP);
    pen.centered(PixelFont.TEXT, help, box().takeBottom(11).inset(4, 0), Shade.LIGHT);
  }

  private void addCommands() {
    buttons.add(new Button("Back", () -> afterAsking(this::close)));
    buttons.add(new Button("Undo", editor::undo).enabledWhen(editor::canUndo));
    commands.add("Play", KeyEvent.VK_P, this::playIt);
    commands.add("Explain", KeyEvent.VK_I, this::explain);
    if (pack.rules().components().kinds().stream().anyMatch(CardKind::isGained)) {
      buttons.add(new Button("Add (N)", this::offerCards));
      commands.add("Add a card or a marker", KeyEvent.VK_N, this::offerCards);
    }
    if (!pack.rules().components().isBasic() && !editor.draft().counters().isEmpty()) {
      buttons.add(new Button("Counters", this::offerCounters));
      commands.add("Counters and the phase", KeyEvent.VK_C, this::offerCounters);
    }
    buttons.add(new Button("Play (P)", this::playIt));
    buttons.add(new Button("Explain (I)", this::explain));
    buttons.add(new Button("Save", this::save));
    buttons.add(new Button("Open", this::open));
    buttons.add(new Button("Menu", this::openMenu));
    buttons.forEach(this::add);
    commands.add("Make the next player active", KeyEvent.VK_A, this::passTurn);
    commands.add("Choose a pile", KeyEvent.VK_L, this::offerPiles);
    if (CardStateText.isUsedBy(pack.rules().components())) {
      commands.add("A card's counters and host", KeyEvent.VK_E, this::offerState);
    }
    if (!pack.rules().components().isBasic()) {
      commands.add(
          "Turn a card over",
          KeyEvent.VK_F,
          () -> subject().ifPresent(place -> editor.editInPlace(draft -> draft.turnedOver(place))));
    }
    if (!table.isBasic() && pack.setup().players() > 1) {
      commands.add(
          "Look from the next seat",
          KeyEvent.VK_V,
          () -> table.show(table.table(), after(table.side())));
    }
    if (pack.playerCounts().size() > 1 || !pack.options().isEmpty()) {
      commands.add(
          "Players and options",
          KeyEvent.VK_O,
          () -> app.push(new SetupDialog(app, pack, this::changeSetup)));
    }
    commands.add("Clear the table", () -> editor.edit(DraftPosition::cleared));
    commands.add(
        "Shuffle the decks",
        () ->
            editor.edit(
                draft -> draft.shuffled(ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE))));
    commands.addWithControl("Undo", KeyEvent.VK_Z, editor::undo);
    commands.addWithControl("Redo", KeyEvent.VK_Y, editor::redo);
    commands.addWithControl("Save", KeyEvent.VK_S, this::save);
    commands.addWithControl("Open", KeyEvent.VK_O, this::open);
    commands.addWithControl(
        "Copy position",
        KeyEvent.VK_C,
        () -> PositionClipboard.copyPosition(app, pack, editor.draft().transcript()));
    commands.addWithControl(
        "Paste position",
        KeyEvent.VK_V,
        () ->
            PositionClipboard.pastePosition(
                app, position -> replaceWith(position.pack(), position.transcript())));
  }

  private void refresh() {
    if (!snapshot().equals(table.table())) {
      table.setMarks(Marks.NONE);
      table.glideTo(snapshot());
    }
    table.setMarks(EditorMarks.of(editor));
    panel.refresh();
  }

  private TableSnapshot snapshot() {
    return Sight.ALL.snapshot(pack.rules(), editor.draft().table(), PlayerId.PLAYER1);
  }

  /** The card that a key acts on: the held one, or else the one that is pointed at. */
  private Optional<Place> subject() {
    if (editor.held().isEmpty() && table.pointed().orElse(null) instanceof Hotspot.At at) {
      return Optional.of(at.place());
    }
    return editor.held();
  }

  /** 1 for the plus key, -1 for minus, and else 0. */
  static int step(Key key) {
    return switch (key.command() ? KeyEvent.VK_UNDEFINED : key.code()) {
      case KeyEvent.VK_PLUS, KeyEvent.VK_EQUALS, KeyEvent.VK_ADD -> 1;
      case KeyEvent.VK_MINUS, KeyEvent.VK_SUBTRACT -> -1;
      default -> 0;
    };
  }

  private void passTurn() {
    editor.edit(draft -> draft.withActive(after(draft.table().activePlayer())));
  }

  private PlayerId after(PlayerId player) {
    return PlayerId.of(player.number() % pack.setup().players());
  }

  private void offerPiles() {
    app.push(EditorDialogs.piles(editor));
  }

  private void offerState() {
    subject()
        .filter(place -> !new DraftCard(editor.draft(), place).numbers().isEmpty())
        .ifPresentOrElse(
            place -> app.push(new CardStateList(app, editor, place)),
            () -> app.notice("Pick up a card on a board first."));
  }

  private void offerCounters() {
    app.push(new CounterList(app, editor));
  }

  /** Other options may mean other piles and cards, so the screen is made anew. */
  private void changeSetup(GameSetup setup) {
    DraftPosition draft = editor.draft();
    if (!setup.equals(pack.setup())) {
      Runnable change =
          () ->
              app.prepare(
                  () -> draft.withSetup(setup),
                  changed -> {
                    EditorScreen screen = new EditorScreen(app, changed, computer);
                    screen.editor.markSaved(draft);
                    app.stage().replace(this, screen);
                  });
      if (setup.players() == pack.setup().players()) {
        change.run();
      } else {
        afterAsking(change);
      }
    }
  }

  private void openMenu() {
    app.push(commands.menu("Table editor", ""));
  }

  private void playIt() {
    Lineup players =
        computer.equals(Inspection.STAND_IN)
            ? Lineup.NOBODY
            : Lineup.everywhere(computer, pack.setup().players());
    app.navigator().branch(pack, players, editor.draft().transcript());
  }

  private void explain() {
    app.navigator().explain(pack, editor.draft().transcript(), computer, last -> computer = last);
  }

  private void offerCards() {
    app.push(EditorDialogs.addCard(editor, table.painter()));
  }

  private void save() {
    DraftPosition draft = editor.draft();
    FileSaver.savePosition(app, pack, draft.transcript(), () -> editor.markSaved(draft));
  }

  private void open() {
    EditorDialogs.open(app, file -> replaceWith(file.pack(), file.transcript()));
  }

  private void replaceWith(Pack other, Transcript game) {
    afterAsking(
        () -> open(app, other, game, computer, screen -> app.stage().replace(this, screen)));
  }

  private void afterAsking(Runnable leave) {
    if (editor.isUnsaved()) {
      app.push(
          new Dialog("Not saved", "The table that you have arranged will be lost.")
              .button("Keep editing", () -> {})
              .button("Save", this::save)
              .button("Discard", leave));
    } else {
      leave.run();
    }
  }

  private final class Handling implements TableListener {
    @Override
    public void clicked(Hotspot spot) {
      boolean opens = spot instanceof Hotspot.Stack && editor.held().isEmpty();
      editor.choose(spot);
      if (opens && app.stage().usesKeyboard()) {
        panel.focusPile();
      } else if (spot instanceof Hotspot.Gap gap) {
        table.widget(new Hotspot.At(gap.place())).ifPresent(Widget::focus);
      }
    }

    @Override
    public boolean grabbed(Place place) {
      editor.hold(place);
      return true;
    }

    @Override
    public void dropped(Place place, @Nullable Hotspot onto) {
      if (onto != null) {
        editor.choose(onto);
      } else {
        editor.hold(null);
      }
    }
  }
}
