package quint.client.internal.timeline;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import quint.ai.Computer;
import quint.ai.Level;
import quint.ai.Move;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.app.App;
import quint.client.internal.app.PositionClipboard;
import quint.client.internal.inspector.DistanceMarks;
import quint.client.internal.inspector.Inspector;
import quint.client.internal.recording.Decision;
import quint.client.internal.recording.Recording;
import quint.client.internal.table.Hotspot;
import quint.client.internal.table.Marks;
import quint.client.internal.table.TableListener;
import quint.client.internal.table.TableView;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Key;
import quint.client.internal.ui.KeyCommands;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Screen;
import quint.client.internal.ui.Stage;
import quint.effects.Pack;
import quint.engine.Components;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.presenter.internal.Sight;
import quint.presenter.internal.view.TableSnapshot;
import quint.saves.Position;

/** A game's table at any moment, beside its log and, on request, the inspector. */
public final class TimelineScreen extends Screen {
  private static final int SCRUBBER = 11;
  private static final int FOOT = SCRUBBER + Button.HEIGHT + 1;
  private static final int HELP = 12;
  private static final String AS_IT_WENT = "▲ As the game went";
  private static final String KEYS =
      "← → step by sentence, or with Shift by event. Page Up and Page Down step by turn, and Home and End go all the way.";

  private final App app;
  private final Recording recording;
  private final TimelineCursor cursor;
  private final TableView table;
  private final SentenceList sentences;
  private final Scrubber scrubber;
  private final Inspector inspector;
  private final KeyCommands commands = new KeyCommands();
  private final List<Button> buttons = new ArrayList<>();
  private final Button reveal = new Button("", this::toggleReveal);
  private Rect help = Rect.EMPTY;
  private String caption = AS_IT_WENT;
  private Consumer<Computer> onClose = last -> {};

  TimelineScreen(App app, Recording recording) {
    this.app = app;
    this.recording = recording;
    cursor = new TimelineCursor(recording);
    sentences = add(new SentenceList(cursor));
    inspector = add(new Inspector(app, recording, new Previews()));
    inspector.setVisible(false);
    scrubber = add(new Scrubber(cursor));
    addButtons();
    table = add(new TableView(recording.pack()));
    table.setPlayers(components().players().stream().map(recording.players()::view).toList());
    table.setListener(
        new TableListener() {
          @Override
          public void clicked(Hotspot spot) {
            CardDialogs.of(table, spot).ifPresent(app::push);
          }
        });
    table.show(snapshot(cursor.table(), cursor.sight()), recording.side());
    addCommands();
    cursor.onChange(this::refresh);
    refresh();
  }

  /** Makes a recording in the background, opens it, and hands the screen to {@code then}. */
  public static void open(App app, Supplier<Recording> recording, Consumer<TimelineScreen> then) {
    app.prepare(
        recording,
        ready -> {
          TimelineScreen screen = new TimelineScreen(app, ready);
          app.push(screen);
          then.accept(screen);
        });
  }

  public void moveToEnd() {
    cursor.moveTo(recording.length());
  }

  TimelineCursor cursor() {
    return cursor;
  }

  /** Opens the inspector on the decision at the cursor. */
  public void inspect() {
    inspector.setVisible(true);
    layout();
    refresh();
  }

  /**
   * As {@link #inspect()}, for a position. In the end, {@code kept} is told the computer that was
   * asked last.
   */
  public void inspect(Computer computer, Consumer<Computer> kept) {
    inspector.standIn(computer);
    onClose = kept;
    inspect();
  }

  /** The computer whose reasons the inspector shows here, or would show. */
  private Computer inspected() {
    PlayerId seat =
        cursor.decision().map(Decision::player).orElseGet(() -> cursor.table().activePlayer());
    return inspector.isVisible()
        ? inspector.computer(seat)
        : recording.players().computerFor(seat).orElseGet(() -> inspector.computer(seat));
  }

  /** As {@link #inspect()}, but asks this level. */
  void inspect(Level level) {
    inspect();
    inspector.ask(level);
  }

  @Override
  public String name() {
    return "Timeline";
  }

  @Override
  protected void closed() {
    onClose.accept(inspected());
    inspector.show(null);
  }

  @Override
  protected void back() {
    if (inspector.isVisible()) {
      toggleInspector();
    } else {
      super.back();
    }
  }

  @Override
  protected boolean key(Key key) {
    boolean inspecting = inspector.isVisible();
    if (key.across() != 0) {
      step(key.across(), key.shift());
    } else if (key.down() != 0 && !inspecting) {
      cursor.stepSentences(key.down());
    } else if (key.is(KeyEvent.VK_PAGE_UP) || key.is(KeyEvent.VK_PAGE_DOWN)) {
      cursor.stepTurns(key.is(KeyEvent.VK_PAGE_UP) ? -1 : 1);
    } else if (key.is(KeyEvent.VK_HOME) || key.is(KeyEvent.VK_END)) {
      cursor.moveTo(key.is(KeyEvent.VK_HOME) ? 0 : recording.length());
    } else if (key.is(KeyEvent.VK_F1) || key.is(KeyEvent.VK_F10)) {
      openMenu();
    } else {
      return commands.run(key) || (inspecting && inspector.key(key));
    }
    return true;
  }

  @Override
  protected void layout() {
    help = box().takeBottom(box().height() >= TableView.LEAST.height() + FOOT + HELP ? HELP : 0);
    Rect foot = box().dropBottom(help.height()).takeBottom(FOOT);
    scrubber.place(foot.takeTop(SCRUBBER));
    Button.row(buttons, foot.dropTop(SCRUBBER).inset(3, 0), 2);
    Rect room = box().dropBottom(FOOT + help.height());
    if (!inspector.isVisible()) {
      int side = Math.min(room.width() - TableView.LEAST.width(), room.width() * 3 / 8);
      table.place(room.dropRight(side));
      sentences.place(room.takeRight(side));
      return;
    }
    // The table makes way by drawing with smaller pixels, which must still be whole ones.
    int scale = stage().map(Stage::scale).orElse(1);
    double shrink = Math.ceil(scale / 2.0) / scale;
    int wanted = Math.max(room.width() * 3 / 8, (int) Math.ceil(TableView.LEAST.width() * shrink));
    Rect left = room.takeLeft(Math.min(room.width() - Inspector.LEAST_WIDTH, wanted));
    int spare = table.isFacing() ? 24 : 90;
    int tall = (int) Math.ceil((TableView.LEAST.height() + spare) * shrink);
    table.place(left.takeTop(tall));
    sentences.place(left.dropTop(tall + HELP));
    inspector.place(room.dropLeft(left.width()));
  }

  @Override
  protected void paint(Pen pen) {
    pen.fill(box(), Shade.INK);
    if (inspector.isVisible()) {

      pen.centered(
          PixelFont.TEXT, caption, sentences.box().moved(0, -HELP).takeTop(HELP), Shade.PAPER);
    }
    if (help.height() > 0) {
      pen.centered(PixelFont.TEXT, helpText(), help.inset(4, 0), Shade.LIGHT);
    }
  }

  private String helpText() {
    if (recording.isSecret()) {
      return "This network game is unfinished, so it shows only what you have seen.";
    }

    return inspector.isVisible()
        ? "↑ ↓ move · ← → decision · 1-4 tab · N B step the line · L level"
        : "← → sentence  ·  Shift ← → event  ·   PgUp PgDn turn  ·  F1 menu";
  }

  private void addButtons() {
    buttons.add(new Button("Back", this::close));
    buttons.add(new Button("◀◀", () -> cursor.stepTurns(-1)));
    buttons.add(new Button("◀", () -> step(-1, false)));
    buttons.add(new Button("▶", () -> step(1, false)));
    buttons.add(new Button("▶▶", () -> cursor.stepTurns(1)));
    if (!recording.isSecret()) {
      buttons.add(new Button("Why? (I)", this::toggleInspector));
      buttons.add(reveal);
      buttons.add(new Button("Play here (P)", this::playFromHere));
    }
    buttons.add(new Button("Menu", this::openMenu));
    buttons.forEach(this::add);
  }

  private void addCommands() {
    if (!recording.isSecret()) {
      Pack pack = recording.pack();
      commands.add("Why this move?", KeyEvent.VK_I, this::toggleInspector);
      commands.add("Show or hide cards", KeyEvent.VK_H, this::toggleReveal);
      commands.add("Play from here", KeyEvent.VK_P, this::playFromHere);
      commands.add("Review the game", KeyEvent.VK_R, () -> ReviewScreen.open(app, recording));
      commands.add(
          "Edit this table",
          KeyEvent.VK_T,
          () -> app.navigator().editor(pack, cursor.transcript(), inspected()));
      commands.addWithControl(
          "Copy position",
          KeyEvent.VK_C,
          () -> PositionClipboard.copyPosition(app, pack, cursor.transcript()));
    }
    if (!components().isBasic() && components().players().size() > 1) {
      commands.add("Look from the next seat", KeyEvent.VK_V, this::turnTable);
    }
    commands.addWithControl(
        "Paste position",
        KeyEvent.VK_V,
        () -> PositionClipboard.pastePosition(app, this::openPasted));
    commands.add("Leave the timeline", this::close);
  }

  private void step(int by, boolean byEvent) {
    if (byEvent) {
      cursor.stepEvents(by);
    } else if (inspector.isVisible()) {
      cursor.stepDecisions(by);
    } else {
      cursor.stepSentences(by);
    }
  }

  private void openMenu() {
    app.push(commands.menu("Timeline", inspector.isVisible() ? Inspector.KEYS : KEYS));
  }

  private void openPasted(Position position) {
    open(app, () -> Recording.ofPosition(position.pack(), position.transcript()), screen -> {});
  }

  private void playFromHere() {
    app.navigator().branch(recording.pack(), recording.players(), cursor.transcript());
  }

  private Components components() {
    return recording.pack().rules().components();
  }

  /** Brings another seat to the near side. What is hidden stays hidden. */
  private void turnTable() {
    List<PlayerId> players = components().players();
    table.show(table.table(), players.get(table.side().number() % players.size()));
  }

  private void toggleReveal() {
    cursor.reveal(!cursor.isRevealed());
  }

  private void toggleInspector() {
    if (inspector.isVisible()) {
      inspector.setVisible(false);
      inspector.show(null);
      layout();
      refresh();
      sentences.focus();
    } else {
      cursor.backToTheComputer();
      inspect();
    }
  }

  private void refresh() {
    caption = AS_IT_WENT;
    reveal.setLabel(cursor.isRevealed() ? "Hide (H)" : "Show (H)");
    showTable(cursor.table(), cursor.sight());
    sentences.follow();
    if (inspector.isVisible()) {
      Table seen = cursor.sight().of(cursor.table(), recording.side());
      // A score may rest on hidden cards, and would be wrong without them.
      if (components().isBasic() || cursor.isRevealed()) {
        table.setMarks(DistanceMarks.notes(recording.pack().rules(), seen));
      }
      inspector.show(cursor.decision().orElse(null));
    }
  }

  private final class Previews implements Inspector.Preview {
    @Override
    public void move(Move move) {
      caption = "▲ After the selected move";
      showTable(move.table(), Sight.ALL);
      table.setMarks(DistanceMarks.edits(recording.pack().rules(), move.table()));
    }

    @Override
    public void step(Table after, int number, int steps) {
      caption = "▲ Imagined: step " + number + " of " + steps;
      showTable(after, Sight.ALL);
    }
  }

  private void showTable(Table next, Sight sight) {
    table.setMarks(Marks.NONE);
    table.glideTo(snapshot(next, sight));
  }

  private TableSnapshot snapshot(Table whole, Sight sight) {
    return sight.snapshot(recording.pack().rules(), whole, recording.side());
  }
}
