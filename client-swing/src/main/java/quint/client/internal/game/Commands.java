package quint.client.internal.game;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.ai.internal.Hint;
import quint.client.internal.editor.TableEditor;
import quint.client.internal.files.GameOpener;
import quint.client.internal.files.LoadScreen;
import quint.client.internal.files.SaveDialog;
import quint.client.internal.pixel.Icon;
import quint.client.internal.rules.RulesScreen;
import quint.client.internal.shell.Job;
import quint.client.internal.shell.PositionClipboard;
import quint.client.internal.shell.Setting;
import quint.client.internal.shell.SettingsScreen;
import quint.client.internal.shell.Shell;
import quint.client.internal.sound.Effect;
import quint.client.internal.table.Spot;
import quint.client.internal.timeline.Timeline;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.Key;
import quint.engine.Answer;
import quint.engine.Player;
import quint.engine.Prompt;
import quint.engine.Zone;
import quint.engine.text.Narrator;

/**
 * What can be asked for during a game besides its moves: by key, by tool button and in the menu.
 */
final class Commands {

  private final Shell shell;
  private final GameScreen screen;
  private final GameOptions options;
  private final MatchMirror mirror;
  private final Controls controls;
  private final Rewinder rewinder;
  private @Nullable Job hint;

  Commands(
      Shell shell, GameScreen screen, GameOptions options, MatchMirror mirror, Controls controls) {
    this.shell = shell;
    this.screen = screen;
    this.options = options;
    this.mirror = mirror;
    this.controls = controls;
    this.rewinder = new Rewinder(shell, screen, mirror, options.undo);
  }

  List<Button> tools() {
    List<Button> tools = new ArrayList<>();
    tools.add(new Button("Menu (F10)", this::openMenu).icon(Icon.GEAR));
    if (options.undo) {
      tools.add(
          new Button("Undo (Z)", rewinder::undo).icon(Icon.UNDO).enabledWhen(rewinder::canUndo));
      tools.add(
          new Button("Redo (Y)", rewinder::redo).icon(Icon.REDO).enabledWhen(rewinder::canRedo));
    }
    if (options.hints) {
      tools.add(
          new Button("Hint (H)", this::hint)
              .icon(Icon.STAR)
              .enabledWhen(() -> screen.prompt().isPresent()));
    }
    if (!PileBrowser.supply(screen.pack().rules().components()).isEmpty()) {
      tools.add(new Button("Supply (S)", controls::browseSupply).icon(Icon.DECK));
    }
    tools.add(new Button("Rules (R)", () -> openRules(false)).icon(Icon.BOOK));
    tools.add(
        new Button("Sound (M)", () -> shell.settings().toggle(Setting.MUTED))
            .icon(
                shade ->
                    (shell.settings().get(Setting.MUTED) ? Icon.MUTED : Icon.SOUND).sprite(shade)));
    return tools;
  }

  /** The buttons for a finished game. */
  List<Action> endings() {
    List<Action> actions = new ArrayList<>();
    options.endings.forEach(ending -> ending.apply(screen.transcript()).ifPresent(actions::add));
    options.header.ifPresent(
        header ->
            actions.add(
                new Action(
                    "Review", () -> Timeline.review(shell, header.get(), screen.transcript()))));
    actions.add(new Action("Leave", screen::leave));
    return actions;
  }

  boolean key(Key key) {
    Runnable command = key.command() ? withControl(key) : plain(key);
    if (command != null && mirror.hasBegun()) {
      command.run();
    }
    return command != null;
  }

  /** Escape: closes a pile, else takes a choice back, else opens the menu. */
  void back() {
    if (controls.closePile() || rewinder.takeBack()) {
      shell.play(Effect.BACK);
    } else {
      openMenu();
    }
  }

  void cancelHint() {
    if (hint != null && hint.cancel()) {
      controls.dropAdvice();
    }
  }

  private @Nullable Runnable plain(Key key) {
    for (Action action : options.menu) {
      if (action.key() != 0 && key.is(action.key())) {
        return action.run();
      }
    }
    Player side = screen.table().side();
    int digit = key.code() - KeyEvent.VK_1;
    return switch (key.code()) {
      case KeyEvent.VK_F10 -> this::openMenu;
      case KeyEvent.VK_Z, KeyEvent.VK_U -> rewinder::undo;
      case KeyEvent.VK_Y -> rewinder::redo;
      case KeyEvent.VK_BACK_SPACE -> rewinder::takeBack;
      case KeyEvent.VK_H -> this::hint;
      case KeyEvent.VK_R, KeyEvent.VK_F1 -> () -> openRules(false);
      case KeyEvent.VK_G -> () -> openRules(true);
      case KeyEvent.VK_N -> () -> shell.settings().toggle(Setting.AID);
      case KeyEvent.VK_D ->
          () -> controls.browse(new Spot.Pile(key.shift() ? side.opponent() : side, Zone.DISCARD));
      case KeyEvent.VK_S -> controls::browseSupply;
      case KeyEvent.VK_T -> this::openTimeline;
      default -> digit >= 0 && digit < 9 ? () -> answerByDigit(digit) : null;
    };
  }

  private @Nullable Runnable withControl(Key key) {
    return switch (key.code()) {
      case KeyEvent.VK_Z -> key.shift() ? rewinder::redo : rewinder::undo;
      case KeyEvent.VK_Y -> rewinder::redo;
      case KeyEvent.VK_S -> this::save;
      case KeyEvent.VK_C -> this::copyPosition;
      case KeyEvent.VK_V -> mayShowAll() ? () -> GameOpener.paste(shell) : null;
      case KeyEvent.VK_O -> mayShowAll() ? () -> shell.push(new LoadScreen(shell)) : null;
      default -> null;
    };
  }

  /** A digit means the answer in that place, or that very number if numbers are asked for. */
  private void answerByDigit(int digit) {
    screen
        .prompt()
        .map(Prompt::answers)
        .ifPresent(
            answers -> {
              int index =
                  answers.get(0) instanceof Answer.Amount
                      ? answers.indexOf(new Answer.Amount(digit + 1))
                      : digit;
              if (index >= 0 && answers.size() <= 10) {
                controls.give(index);
              }
            });
  }

  private void openMenu() {
    if (!mirror.hasBegun()) {
      screen.leave();
      return;
    }
    GameMenu menu = new GameMenu();
    menu.item("Resume", "Esc", () -> {});
    options.menu.forEach(
        action ->
            menu.item(
                action.label(),
                action.key() == 0 ? "" : KeyEvent.getKeyText(action.key()),
                action.run()));
    menu.item("Rules and cards", "R", () -> openRules(false));
    if (options.header.isPresent() && mayShowAll()) {
      menu.item("Save", "Ctrl+S", this::save);
      menu.item("Load", "Ctrl+O", () -> shell.push(new LoadScreen(shell)));
      menu.item("Timeline", "T", this::openTimeline);
      menu.item(
          "Table editor", "", () -> TableEditor.open(shell, screen.pack(), screen.transcript()));
      menu.item("Copy position", "Ctrl+C", this::copyPosition);
      menu.item("Paste position", "Ctrl+V", () -> GameOpener.paste(shell));
    }
    menu.item("Settings", "", () -> shell.push(new SettingsScreen(shell)));
    if (options.resignable && !screen.isOver() && !screen.here().isEmpty()) {
      menu.item(
          "Resign",
          "",
          () ->
              shell.push(
                  new Dialog("Resign?", "The game will count as lost.")
                      .button("Play on", () -> {})
                      .button("Resign", screen::resign)));
    }
    menu.item("Leave", "", screen::leave);
    shell.push(menu);
  }

  private boolean mayShowAll() {
    return !options.secret || screen.isOver();
  }

  private void openRules(boolean gallery) {
    shell.push(new RulesScreen(screen.pack(), gallery));
  }

  private void openTimeline() {
    options
        .header
        .filter(header -> mayShowAll())
        .ifPresent(header -> Timeline.open(shell, header.get(), screen.transcript()));
  }

  private void save() {
    options
        .header
        .filter(header -> mayShowAll())
        .ifPresent(header -> shell.push(new SaveDialog(shell, header.get(), screen.transcript())));
  }

  private void copyPosition() {
    if (mayShowAll()) {
      PositionClipboard.copyPosition(shell, screen.pack(), screen.transcript());
    }
  }

  private void hint() {
    Question question = controls.question().orElse(null);
    if (!options.hints || question == null || (hint != null && !hint.isDone())) {
      return;
    } else if (options.hint.isPresent()) {
      options.hint.get().run();
      return;
    }
    Narrator narrator = screen.narrator();
    screen.advise("Thinking of a hint…", List.of());
    hint =
        shell.inBackground(
            "No hint",
            () -> Hint.of(question.view(), narrator),
            found ->
                screen.advise(found.move().text() + ". " + found.why(), found.move().answers()));
  }
}
