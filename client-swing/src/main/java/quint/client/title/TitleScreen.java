package quint.client.title;

import java.awt.EventQueue;
import java.awt.event.KeyEvent;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import quint.client.game.LoadScreen;
import quint.client.game.Opening;
import quint.client.game.RulesScreen;
import quint.client.game.Tutorial;
import quint.client.lan.Lan;
import quint.client.pixel.Art;
import quint.client.pixel.PixelFont;
import quint.client.pixel.Shade;
import quint.client.pixel.Sprite;
import quint.client.puzzle.PuzzleMenu;
import quint.client.shell.Setting;
import quint.client.shell.SettingsScreen;
import quint.client.shell.Shell;
import quint.client.sound.Scene;
import quint.client.table.PackArt;
import quint.client.ui.Box;
import quint.client.ui.Button;
import quint.client.ui.Dialog;
import quint.client.ui.Key;
import quint.client.ui.Pen;
import quint.client.ui.Screen;
import quint.client.ui.Stage;
import quint.client.ui.Widget;
import quint.effects.Packs;
import quint.saves.GameFile;

/** The first screen, which lies under all the others. */
public final class TitleScreen extends Screen {
  private static final int COLUMNS = 3;
  private static final int ZOOM = 2;
  private static final int MENU_HEIGHT = 4 * (Button.HEIGHT + 2) + 20;

  private final Shell shell;
  private final Map<Button, Supplier<String>> items = new LinkedHashMap<>();
  private final Button play;
  private final Button resume;
  private Optional<GameFile> unfinished = Optional.empty();
  private Optional<Sprite> picture = Optional.empty();
  private double entrance;
  private int visits;

  public TitleScreen(Shell shell) {
    this.shell = shell;
    resume =
        item(
                "Continue",
                this::describeUnfinished,
                () -> unfinished.ifPresent(file -> Opening.open(shell, file)))
            .enabledWhen(() -> unfinished.isPresent());
    play =
        item(
            "Play",
            () -> "A game against the computer.",
            () -> shell.push(new PlayScreen(shell, false)));
    item(
        "Two players",
        () -> "Two people take turns at this screen.",
        () -> shell.push(new PlayScreen(shell, true)));
    item("LAN", () -> "Play someone on your network.", () -> Lan.open(shell));
    item("Puzzles", () -> "Make a quint in so many turns.", () -> PuzzleMenu.open(shell));
    item(
        "Load",
        () -> "Saves, positions, the timeline and the table editor.",
        () -> shell.push(new LoadScreen(shell)));
    item("Tutorial", () -> "Learn by playing, in about two minutes.", this::teach);
    item("Rules", () -> "The rules, every card, and the keys.", () -> openRules(false));
    item(
        "Record",
        () -> "Your wins and losses against each level.",
        () -> shell.push(new RecordScreen(shell)));
    item(
        "Settings", () -> "Colours, speed and sound.", () -> shell.push(new SettingsScreen(shell)));
    item("Expo", () -> "For a booth: two machines pair by themselves.", () -> Lan.expo(shell));
    item("Quit", () -> "Every game is saved as it goes.", shell::quit);
    var unused =
        shell.inBackground(
            "Can't load the game",
            () -> new PackArt(shell.packs().load(Packs.DEFAULT)).title(),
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
    shell.sound().setScene(Scene.TITLE);
    // On the disk's thread, this comes after the game that was just left has let go of its file.
    shell.onDisk(
        () -> {
          Optional<GameFile> found = 
              shell
                  .autosaves()
                  .latest(
                      shell.packs(), seats -> seats.player1().isHuman() || seats.player2().isHuman());
          EventQueue.invokeLater(
              () -> {
                if (visit == visits && isOnTop()) {
                  offer(found);
                }
              });
        });
  }

  @Override
  protected Optional<Widget> firstFocus() {
    return Optional.of(resume.isFocusable() ? resume : play);
  }

  @Override
  protected void back() {}

  @Override
  protected boolean key(Key key) {
    if (key.isCommand(KeyEvent.VK_V)) {
      Opening.paste(shell);
    } else if (key.is(KeyEvent.VK_R) || key.is(KeyEvent.VK_F1) || key.is(KeyEvent.VK_G)) {
      openRules(key.is(KeyEvent.VK_G));
    } else {
      return false;
    }
    return true;
  }

  @Override
  protected void layout() {
    Box grid = ground().dropTop(3).dropBottom(15).centered(300, 4 * (Button.HEIGHT + 2));
    int index = 0;
    for (Button button : items.keySet()) {
      button.place(
          grid.column(index % COLUMNS, COLUMNS, 5)
              .takeTop(Button.HEIGHT)
              .moved(0, index / COLUMNS * (Button.HEIGHT + 2)));
      index++;
    }
  }

  @Override
  protected boolean advance(double seconds) {
    entrance = Math.min(1, entrance + seconds / 0.9);
    return entrance < 1;
  }

  @Override
  protected void paint(Pen pen) {
    Box ground = ground();
    pen.fill(box().dropBottom(ground.height()), Shade.PAPER);
    pen.fill(ground, Shade.INK);
    picture.ifPresent(
        sprite -> {
          int width = sprite.width() * ZOOM;
          for (int x = Math.floorMod(box().centerX() - width / 2, width) - width;
              x < box().width();
              x += width) {
            pen.sprite(sprite, x, ground.y() - sprite.height() * ZOOM, ZOOM);
          }
        });
    Sprite logo = Art.LOGO.sprite();
    double fall = Math.pow(1 - entrance, 2) * Math.abs(Math.cos(entrance * 2.5 * Math.PI));
    pen.sprite(
        logo,
        box().centerX() - logo.width() / 2.0,
        Math.max(4, (ground.y() - 180) / 2) - fall * 70);
    pen.centered(
        PixelFont.TEXT,
        items.getOrDefault(focused(), () -> "").get(),
        ground.takeBottom(17),
        Shade.LIGHT);
  }

  private Box ground() {
    return box().takeBottom(MENU_HEIGHT + (box().height() - Stage.LEAST.height()) / 5);
  }

  private Button item(String label, Supplier<String> help, Runnable action) {
    Button button = add(new Button(label, action));
    items.put(button, help);
    return button;
  }

  private String describeUnfinished() {
    return unfinished
        .map(file -> file.pack().presentation().title() + ", turn " + file.table().turn() + ".")
        .orElse("");
  }

  private void offer(Optional<GameFile> found) {
    unfinished = found;
    if (focused() == null || play.hasFocus() || resume.hasFocus()) {
      firstFocus().ifPresent(Widget::focus);
    }
    repaint();
    if (!shell.settings().get(Setting.WELCOMED)) {
      shell.settings().set(Setting.WELCOMED, true);
      shell.push(
          new Dialog(
                  "Welcome to Quint",
                  "New here? The tutorial teaches the game by playing it, in about two minutes.")
              .button("Teach me", this::teach)
              .button("Not now", () -> {}));
    }
  }

  private void teach() {
    var unused =
        shell.inBackground(
            "Can't load the tutorial",
            () -> Tutorial.of(shell, shell.packs().load(Packs.DEFAULT)),
            Tutorial::start);
  }

  private void openRules(boolean gallery) {
    String name = shell.settings().get(Setting.PACK);
    var unused =
        shell.inBackground(
            "Can't load the pack",
            () -> shell.packs().load(name),
            pack -> shell.push(new RulesScreen(pack, gallery)));
  }
}
