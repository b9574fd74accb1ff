package quint.client.internal.title;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import quint.ai.Level;
import quint.client.internal.app.App;
import quint.client.internal.app.FilePicker;
import quint.client.internal.app.PackChooser;
import quint.client.internal.app.Scores;
import quint.client.internal.app.SettingKey;
import quint.client.internal.app.SettingKey.Starter;
import quint.client.internal.app.Settings;
import quint.client.internal.pixel.Icon;
import quint.client.internal.pixel.PixelFont;
import quint.client.internal.pixel.Shade;
import quint.client.internal.table.CardPainter;
import quint.client.internal.ui.Menu;
import quint.client.internal.ui.Page;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Row;
import quint.client.internal.ui.TextField;
import quint.client.internal.ui.TextPane;
import quint.client.internal.ui.TextPane.Paragraph;
import quint.effects.Pack;
import quint.effects.Presentation;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.PlayerId;
import quint.presenter.internal.Lineup;
import quint.presenter.internal.LocalGame;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;

/** Sets up a game: the pack, and either the level and who starts, or two players' names. */
final class PlayScreen extends Page {

  private static final int NAME_LENGTH = 24;
  private static final int FAN = 5;

  private final App app;
  private final Settings settings;
  private final Menu menu = add(new Menu());
  private final TextPane about = add(new TextPane("About this game"));
  private final PackChooser packs;
  private final List<TextField> names = new ArrayList<>();
  private final Row start;

  private @Nullable CardPainter painter;

  PlayScreen(App app, boolean twoPlayers) {
    super(twoPlayers ? "Two players" : "Play");
    this.app = app;
    this.settings = app.settings();
    packs = new PackChooser(app, this::choose);
    start = menu.item("Start", this::start).help("Deal the cards.");
    menu.add(packs.row()).help("Which pack of cards and rules to play.");
    if (twoPlayers) {
      for (PlayerId player : PlayerId.first(2)) {
        SettingKey<String> name = SettingKey.name(player);
        TextField field =
            menu.add(new TextField("Name of player " + (player.ordinal() + 1), NAME_LENGTH));
        field.setText(settings.get(name));
        names.add(
            field.onChange(typed -> settings.set(name, typed)).onEnter(typed -> start.focus()));
      }
    } else {
      menu.add(settings.row("Level", SettingKey.LEVEL, List.of(Level.values()), Lineup::name));
      menu.add(
              settings.row(
                  "Who starts", SettingKey.STARTER, List.of(Starter.values()), PlayScreen::label))
          .help("Going first is a small advantage.");
    }
    menu.item("Open a pack…", this::browse)
        .help("Your own packs are listed if they are in " + packs.folder());
  }

  @Override
  protected void layout(Rect body) {
    Rect room = body.centered(430, 190);
    about.place(
        room.dropLeft(room.width() / 2 + 3)
            .inset(Pen.PADDING + 1)
            .dropTop(CardPainter.HEIGHT + 12));
    menu.place(room.takeLeft(room.width() / 2 - 3).inset(Pen.PADDING).takeTop(menu.height()));
  }

  @Override
  protected void paintBody(Pen pen) {
    Rect right = about.box().dropTop(-CardPainter.HEIGHT - 12).inset(-Pen.PADDING - 1);
    Rect left =
        right
            .moved(menu.box().x() - Pen.PADDING - right.x(), 0)
            .takeLeft(menu.box().width() + 2 * Pen.PADDING);
    pen.panel(left);
    pen.panel(right);
    packs.chosen().ifPresent(pack -> paintFan(pen, pack, right.inset(Pen.PADDING + 1)));
    Rect under = left.inset(Pen.PADDING + 3).dropTop(menu.box().height() + 2);
    pen.fill(under.takeTop(1), Shade.LIGHT);
    under = under.dropTop(7);
    if (names.isEmpty()) {
      Level level = settings.get(SettingKey.LEVEL);
      pen.icon(Icon.COMPUTER, under.x(), under.y() + 2, Shade.INK);
      pen.text(PixelFont.DISPLAY, Lineup.name(level), under.x() + 12, under.y(), Shade.INK);
      pen.right(PixelFont.TEXT, "★".repeat(level.ordinal()), under.takeTop(13), Shade.DARK);
      int used = pen.paragraph(PixelFont.TEXT, level.description(), under.dropTop(16), Shade.INK);
      String record = "Your record: " + new Scores(settings).summary(level);
      pen.paragraph(PixelFont.TEXT, record, under.dropTop(used + 22), Shade.DARK);
    } else {
      pen.paragraph(
          PixelFont.TEXT,
          "Player 1 starts. Both hands are hidden each time that the screen changes hands.",
          under,
          Shade.DARK);
    }
  }

  private void paintFan(Pen pen, Pack pack, Rect room) {
    List<CardKind> all =
        pack.rules().components().kinds().stream().filter(kind -> !kind.isMarker()).toList();
    List<CardKind> kinds = all.subList(Math.max(0, all.size() - FAN), all.size());
    for (int i = 0; painter != null && i < kinds.size(); i++) {
      double x = room.x() + (room.width() - CardPainter.WIDTH) * i / (FAN - 1);
      painter.paint(
          pen, Card.of(kinds.get(i)), x, room.y() + (i - FAN / 2) * (i - FAN / 2) * 3 / 2);
    }
  }

  private void choose(PackChooser.Entry entry) {
    Pack pack = entry.pack().orElse(null);
    if (pack == null) {
      about.set(List.of(Paragraph.heading("This pack is broken"), Paragraph.plain(entry.error())));
      return;
    }
    painter = new CardPainter(pack);
    Presentation words = pack.presentation();
    about.set(
        List.of(
            Paragraph.heading(words.title()),
            Paragraph.plain(words.about()),
            Paragraph.plain(""),
            Paragraph.faint(words.goal())));
    settings.set(SettingKey.PACK, entry.source());
  }

  private void browse() {
    FilePicker.show(app, "Open a pack's YAML file", packs::open, ".yaml", ".yml");
  }

  private void start() {
    packs.load(this, pack -> app.navigator().play(LocalGame.deal(seats(pack))));
  }

  private SaveHeader seats(Pack pack) {
    if (!names.isEmpty()) {
      return new SaveHeader(
          pack,
          SavedSeat.human(names.get(0).text().strip()),
          SavedSeat.human(names.get(1).text().strip()));
    }
    Starter starter = settings.get(SettingKey.STARTER);
    boolean first =
        starter == Starter.RANDOM
            ? ThreadLocalRandom.current().nextBoolean()
            : starter == Starter.YOU;
    SavedSeat person = SavedSeat.human("");
    SavedSeat computer = LocalGame.computer(settings.get(SettingKey.LEVEL));
    return new SaveHeader(pack, first ? person : computer, first ? computer : person);
  }

  private static String label(Starter starter) {
    return switch (starter) {
      case YOU -> "You";
      case COMPUTER -> "Computer";
      case RANDOM -> "Toss a coin";
    };
  }
}
