package quint.client.internal.title;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.ai.Agent;
import quint.ai.Level;
import quint.art.internal.PackArt;
import quint.art.internal.pixel.Art;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.app.App;
import quint.client.internal.app.FilePicker;
import quint.client.internal.app.PackChooser;
import quint.client.internal.app.Scores;
import quint.client.internal.app.SettingKey;
import quint.client.internal.table.CardPainter;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Page;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Row;
import quint.client.internal.ui.ScrollList;
import quint.client.internal.ui.TextPane;
import quint.client.internal.ui.TextPane.Paragraph;
import quint.client.internal.ui.Widget;
import quint.effects.Pack;
import quint.effects.Presentation;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.presenter.internal.Lineup;
import quint.presenter.internal.LocalGame;

/** Sets up a game: the list of packs, beside what the chosen one is and who is to play it. */
final class PlayScreen extends Page {
  private static final int FAN = 4;
  private static final int FAN_STEP = 13;
  private static final int LINE = 14;

  private final App app;
  private final boolean together;
  private final PackChooser packs;
  private final ScrollList<PackChooser.Entry> list =
      add(new ScrollList<>("Game", PackChooser.Entry::title));
  private final Row browse = add(new Row("Open a pack…", this::browse));
  private final TextPane about = add(new TextPane("About this game"));
  private final Button start = add(new Button("Start", this::start));
  private final Button rules = add(new Button("How to play", this::openRules));
  private @Nullable SetupMenu setup;
  private @Nullable CardPainter painter;

  /** {@code together} is for several people at this screen. */
  PlayScreen(App app, boolean together) {
    super("New game");
    this.app = app;
    this.together = together;
    packs = new PackChooser(app, this::show);
    list.selectOnClick()
        .paintedBy(LINE, PlayScreen::paintEntry)
        .whenEmpty("…")
        .onSelect(packs::choose)
        .onChoose(entry -> start.focus());
    browse.help("Your own packs are listed if they are in " + packs.folder());
    start.setAdvised(true);
    rules.enabledWhen(() -> packs.chosen().isPresent());
  }

  @Override
  protected Optional<Widget> firstFocus() {
    return Optional.of(start);
  }

  @Override
  protected String help() {
    if (list.hasFocus()) {
      return "Choose a game. The numbers say how many can play it.";
    }
    return start.hasFocus() ? "Deal the cards." : super.help();
  }

  @Override
  protected void layout(Rect body) {
    Rect left = listPanel().inset(Pen.PADDING - 2);
    list.place(left.dropBottom(LINE + 3));
    browse.place(left.takeBottom(LINE));
    Rect right = gamePanel().inset(Pen.PADDING);
    Rect foot = right.takeBottom(Button.HEIGHT);
    start.place(foot.takeRight(foot.width() / 3));
    rules.place(foot.takeLeft(rules.width()));
    right = right.dropBottom(Button.HEIGHT + 2);
    about.place(painter == null ? right : head().dropRight(fan().width() + 3).dropLeft(2));
    if (setup != null) {
      setup.place(right.dropTop(head().height() + 4));
    }
  }

  @Override
  protected void paintBody(Pen pen) {
    pen.panel(listPanel());
    pen.panel(gamePanel());
    pen.fill(browse.box().moved(0, -2).takeTop(1), Shade.LIGHT);
    packs.chosen().ifPresent(pack -> paintFan(pen, pack));
    if (setup != null && setup.isVisible()) {
      pen.fill(setup.box().moved(0, -2).takeTop(1), Shade.LIGHT);
      paintNote(pen, setup);
    }
  }

  private Rect room() {
    return body().inset(-3).centered(480, 280);
  }

  private Rect listPanel() {
    return room().takeLeft(room().width() * 3 / 10);
  }

  private Rect gamePanel() {
    return room().dropLeft(listPanel().width() + 4);
  }

  private Rect head() {
    return gamePanel().inset(Pen.PADDING).takeTop(CardPainter.HEIGHT + 2);
  }

  private Rect fan() {
    return head().takeRight(CardPainter.WIDTH + (FAN - 1) * FAN_STEP);
  }

  private static void paintEntry(Pen pen, PackChooser.Entry entry, Rect box, Shade ink) {
    String players = entry.pack().map(PackChooser::playerCounts).orElse("");
    Rect line = box.inset(3, 0);
    pen.left(PixelFont.BOLD, entry.title(), line.dropRight(PixelFont.TEXT.width(players) + 3), ink);
    pen.right(PixelFont.TEXT, players, line, ink);
  }

  private void paintFan(Pen pen, Pack pack) {
    List<CardKind> kinds =
        pack.rules().components().kinds().stream().filter(kind -> !kind.isMarker()).toList();
    int count = Math.min(FAN, kinds.size());
    for (int i = 0; painter != null && i < count; i++) {
      // The stagger keeps a pack that is sorted by suit from showing one rank four times.
      int stagger = (count - 1 - i) * (kinds.size() / (FAN * FAN));
      CardKind kind = kinds.get(kinds.size() * (i + 1) / count - 1 - stagger);
      painter.paint(pen, Card.of(kind), fan().x() + (FAN - count + i) * FAN_STEP, fan().y());
    }
  }

  /** Says what the rows mean, as far as they leave room. */
  private void paintNote(Pen pen, SetupMenu rows) {
    Rect room = rows.spareRoom().inset(3, 0).dropTop(5);
    Agent agent = rows.agent().orElse(null);
    if (agent instanceof Level level && room.height() >= PackArt.FACE + 2) {
      Rect frame = room.takeRight(PackArt.FACE + 2).takeTop(PackArt.FACE + 2);
      pen.plate(frame, Shade.LIGHT, Shade.INK);
      pen.centered(Art.level(level.id()), frame);
      room = room.dropRight(frame.width() + 4);
    }
    String goal =
        packs
            .chosen()
            .map(Pack::presentation)
            .filter(words -> !words.about().isEmpty())
            .map(Presentation::goal)
            .orElse("");
    room = room.dropTop(pen.paragraph(PixelFont.TEXT, goal, room, Shade.INK) + 3);
    if (rows.changesHands()) {
      String note = "Hands are hidden each time that the screen is passed on.";
      room = room.dropTop(pen.paragraph(PixelFont.TEXT, note, room, Shade.DARK) + 3);
    }
    if (agent != null) {
      String note = Lineup.name(agent) + ": " + agent.description();
      room = room.dropTop(pen.paragraph(PixelFont.TEXT, note, room, Shade.DARK) + 3);
    }
    Pack pack = packs.chosen().orElse(null);
    if (agent instanceof Level level && pack != null) {
      Scores scores = new Scores(app.settings());
      String here = scores.of(Scores.Game.of(pack), level).summary();
      String overall = scores.overall(level).summary();
      String record =
          "Your record: " + here + (overall.equals(here) ? "" : ". In all games: " + overall);
      pen.paragraph(PixelFont.TEXT, record, room, Shade.DARK);
    }
  }

  private void show(PackChooser.Entry entry) {
    list.setItems(packs.entries());
    list.select(packs.entries().indexOf(entry));
    Pack pack = entry.pack().orElse(null);
    painter = pack == null ? null : new CardPainter(pack);
    if (pack == null) {
      about.set(List.of(Paragraph.heading("This pack is broken"), Paragraph.plain(entry.error())));
    } else {
      Presentation words = pack.presentation();
      String text = words.about().isEmpty() ? words.goal() : words.about();
      about.set(List.of(Paragraph.heading(words.title()), Paragraph.plain(text)));
      app.settings().set(SettingKey.PACK, entry.source());
      if (setup == null) {
        setup = add(new SetupMenu(app, packs, pack, together, start::focus));
      }
      setup.show(pack);
    }
    if (setup != null) {
      setup.setVisible(pack != null);
    }
    layout(body());
  }

  private void browse() {
    FilePicker.show(app, "Open a pack's YAML file or zip", packs::open, ".yaml", ".yml", ".zip");
  }

  private void openRules() {
    packs.chosen().ifPresent(pack -> app.navigator().rules(pack, false));
  }

  private void start() {
    packs.load(
        this,
        pack -> app.navigator().play(LocalGame.deal(new SeatPlan(app, pack, together).header())));
  }
}
