package quint.client.internal.title;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import quint.art.internal.PackArt;
import quint.art.internal.pixel.Art;
import quint.art.internal.pixel.Icon;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.art.internal.pixel.Sprite;
import quint.client.internal.app.App;
import quint.client.internal.app.SettingKey;
import quint.client.internal.app.SettingsScreen;
import quint.client.internal.sound.MusicScene;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.Key;
import quint.client.internal.ui.Label;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Screen;
import quint.client.internal.ui.Stage;
import quint.client.internal.ui.Widget;
import quint.effects.Packs;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;

/** The first screen, which lies under all the others. */
public final class TitleScreen extends Screen {
  private static final int ZOOM = 2;
  private static final int TILE_HEIGHT = 40;
  private static final int MENU_HEIGHT = 86;

  private final App app;
  private final List<Tile> tiles = new ArrayList<>();
  private final List<Tile> links = new ArrayList<>();
  private final Set<String> told = new HashSet<>();
  private final Tile journey;
  private final Tile resume;
  private final Label help =
      add(
          new Label(() -> focused() instanceof Tile tile ? tile.help() : "")
              .style(PixelFont.TEXT, Shade.PAPER)
              .centered());
  private Optional<UnfinishedGame> unfinished = Optional.empty();
  private Optional<Sprite> picture = Optional.empty();
  private double entrance;
  private int visits;

  public TitleScreen(App app) {
    this.app = app;
    journey =
        tile(
            "Journey",
            Icon.FLAG,
            () -> "Begin a run or go on with it: a map of rivals, and a deck that grows.",
            app.navigator()::journey);
    resume = tile("Continue", Icon.HOURGLASS, this::describeUnfinished, this::resume);
    tile(
        "Play",
        Icon.COMPUTER,
        () -> "Choose a game, and play it against the computer.",
        () -> setUp(false));
    tile(
        "Two players",
        Icon.PERSON,
        () -> "Two or more people take turns at this screen.",
        () -> setUp(true));
    tile("LAN", Icon.NETWORK, () -> "Play someone on your network.", app.navigator()::lan);
    tile("Puzzles", Icon.STAR, () -> "Make a quint in so many turns.", app.navigator()::puzzles);
    link(
        "Tutorial",
        "Learn a game by playing, in a few minutes.",
        () -> app.push(new TutorialMenu(app)));
    link("Rules", "The rules, every card, and the keys.", () -> openRules(false));
    link("Load", "Saves, positions, the timeline and the table editor.", app.navigator()::load);
    link(
        "Record",
        "Your wins and losses against each level.",
        () -> app.push(new RecordScreen(app)));
    link("Settings", "Colours, speed and sound.", () -> app.push(new SettingsScreen(app)));
    link("Expo", "For a booth: two machines pair by themselves.", app.navigator()::expo);
    link("Quit", "Every game is saved as it goes.", app::quit);
    resume.enabledWhen(() -> unfinished.isPresent());
    app.inBackground(
        "Can't load the game",
        () -> new PackArt(app.packs().load(Packs.DEFAULT)).title(),
        loaded -> picture = loaded);
  }

  @Override
  public String name() {
    return "Quint";
  }

  @Override
  protected void shown() {
    int visit = ++visits;
    unfinished = Optional.empty();

    app.sound().setScene(MusicScene.TITLE);
    // On the disk's thread, this comes after the game that was just left has let go of its file.
    Predicate<SaveHeader> hasPerson =
        header -> header.seats().stream().anyMatch(SavedSeat::isHuman);
    app.readFromDisk(
        () ->
            app.autosaves()
                .latest(app.packs(), hasPerson, this::tellOnce)
                .map(file -> UnfinishedGame.of(file, app.autosaves())),
        found -> {
          if (visit == visits && isOnTop()) {
            offer(found);
          }
        });
  }

  @Override
  protected Optional<Widget> firstFocus() {
    return Optional.of(resume.isFocusable() ? resume : journey);
  }

  @Override
  protected void back() {}

  @Override
  protected boolean key(Key key) {
    if (key.isCommand(KeyEvent.VK_V)) {
      app.navigator().pastePosition();
    } else if (key.is(KeyEvent.VK_R) || key.is(KeyEvent.VK_F1) || key.is(KeyEvent.VK_G)) {
      openRules(key.is(KeyEvent.VK_G));
    } else {
      return false;
    }
    return true;
  }

  @Override
  protected void layout() {
    help.place(ground().centered(box().width(), MENU_HEIGHT).takeBottom(21));
    Rect menu = ground().centered(Math.min(440, box().width() - 4), MENU_HEIGHT).dropTop(7);
    // The widest label gets what it needs, and the others share the rest.
    Rect row = menu.takeTop(TILE_HEIGHT);
    int widest = tiles.stream().mapToInt(Tile::width).max().orElseThrow();
    int usual = Math.min(row.width() / tiles.size(), (row.width() - widest) / (tiles.size() - 1));
    for (Tile tile : tiles) {
      int width = tile.width() == widest ? menu.width() - usual * (tiles.size() - 1) : usual;
      tile.place(row.takeLeft(width).inset(2, 0));
      row = row.dropLeft(width);
    }
    for (int i = 0; i < links.size(); i++) {
      links.get(i).place(menu.dropTop(TILE_HEIGHT + 5).takeTop(13).column(i, links.size(), 4));
    }
  }

  @Override
  protected boolean advance(double seconds) {
    entrance = Math.min(1, entrance + seconds / 0.9);
    return entrance < 1;
  }

  @Override
  protected void paint(Pen pen) {
    Rect ground = ground();
    pen.fill(box().dropBottom(ground.height()), Shade.PAPER);
    pen.fill(ground, Shade.INK);
    picture.ifPresent(art -> pen.frieze(art, box().dropBottom(ground.height()), ZOOM));
    Sprite logo = Art.LOGO.sprite();
    double fall = Math.pow(1 - entrance, 2) * Math.abs(Math.cos(entrance * 2.5 * Math.PI));
    int sky = ground.y() - picture.map(Sprite::height).orElse(0) * ZOOM;
    // With no room above the picture, the logo keeps to one side of its subject.
    boolean above = sky >= logo.height();
    int x = box().centerX() - (above ? logo.width() / 2 : Math.min(box().centerX() - 12, 216));
    pen.sprite(logo, x, (above ? (sky - logo.height()) / 2 + 4 : 8 + sky / 2) - fall * 70);
  }

  private Rect ground() {
    return box().takeBottom(MENU_HEIGHT + (box().height() - Stage.LEAST.height()) / 5);
  }

  private Tile tile(String label, Icon icon, Supplier<String> help, Runnable action) {
    Tile tile = add(new Tile(label, icon, help, action));
    tiles.add(tile);
    return tile;
  }

  private void link(String label, String help, Runnable action) {
    links.add(add(new Tile(label, null, () -> help, action)));
  }

  private String describeUnfinished() {
    return unfinished.map(UnfinishedGame::description).orElse("");
  }

  private void offer(Optional<UnfinishedGame> found) {
    unfinished = found;

    if (focused() == null || journey.hasFocus() || resume.hasFocus()) {
      firstFocus().ifPresent(Widget::focus);
    }
    repaint();
    if (!app.settings().get(SettingKey.WELCOMED)) {
      app.settings().set(SettingKey.WELCOMED, true);
      app.push(new Welcome());
    }
  }

  private void tellOnce(String notice) {
    if (told.add(notice)) {
      app.notice(notice);
    }
  }

  private void resume() {
    unfinished.map(UnfinishedGame::file).ifPresent(app.navigator()::open);
  }

  private void setUp(boolean together) {
    app.push(new PlayScreen(app, together));
  }

  private void openRules(boolean gallery) {
    app.withLastPack(pack -> app.navigator().rules(pack, gallery));
  }

  /** It takes the menu's place, so that it doesn't cover the title picture. */
  private final class Welcome extends Dialog {
    Welcome() {
      super(
          "Welcome to Quint",
          "New here? The tutorial teaches the game by playing it, in about two minutes.");
      width(388)
          .button("Teach me", () -> app.navigator().tutorial(Packs.DEFAULT))
          .button("Not now", () -> {});
    }

    @Override
    protected Rect room() {
      return ground();
    }

    @Override
    protected void paint(Pen pen) {
      pen.fill(room(), Shade.INK);
      super.paint(pen);
    }
  }
}
