package quint.client.internal.game;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.ai.Computer;
import quint.art.internal.pixel.Icon;
import quint.client.internal.app.App;
import quint.client.internal.app.FileSaver;
import quint.client.internal.app.PositionClipboard;
import quint.client.internal.app.SettingKey;
import quint.client.internal.app.Settings;
import quint.client.internal.app.SettingsScreen;
import quint.client.internal.sound.Sfx;
import quint.client.internal.table.Hotspot;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Clipboard;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.Key;
import quint.client.internal.ui.MenuDialog;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.presenter.internal.GamePresenter;
import quint.presenter.internal.Lineup;
import quint.presenter.internal.ScoreKeeper;
import quint.presenter.internal.view.Action;
import quint.presenter.internal.view.ButtonPrompt;
import quint.presenter.internal.view.Command;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.Intent;
import quint.presenter.internal.view.PileView;
import quint.presenter.internal.view.PuzzleStatus;
import quint.presenter.internal.view.Question;
import quint.studio.internal.inspect.Inspection;

/** The keys, the tool buttons and the menu of a game. */
final class GameCommands {
  /** The commands that head the menu if a game has them, each with its key. */
  private static final Map<Command, Integer> KEYS =
      new EnumMap<>(
          Map.of(
              Command.RESTART, KeyEvent.VK_A,
              Command.SOLUTION, KeyEvent.VK_S,
              Command.SKIP, KeyEvent.VK_K));

  private final App app;
  private final GameScreen screen;
  private final GamePresenter game;
  private final TableControls controls;
  private final ScorePanels scores;
  private @Nullable ChatPanel chat;

  GameCommands(App app, GameScreen screen, TableControls controls, ScorePanels scores) {
    this.scores = scores;
    this.app = app;
    this.screen = screen;
    this.game = screen.game();
    this.controls = controls;
  }

  List<Button> tools() {
    List<Button> tools = new ArrayList<>();
    tools.add(new Button("Menu (F10)", this::openMenu).icon(Icon.GEAR::sprite));
    tool(Command.UNDO, "Z", Icon.UNDO).ifPresent(tools::add);
    tool(Command.REDO, "Y", Icon.REDO).ifPresent(tools::add);
    tool(Command.HINT, "H", Icon.STAR).ifPresent(tools::add);
    if (controls.hasSupply()) {
      tools.add(new Button("Supply (S)", controls::browseSupply).icon(Icon.DECK::sprite));
    }
    if (ScoreKeeper.keepsScore(game.pack().rules())) {
      tools.add(new Button("Scores (P)", this::showScores).icon(Icon.CROWN::sprite));
    }
    tools.add(new Button("Rules (R)", () -> openRules(false)).icon(Icon.BOOK::sprite));
    Settings settings = app.settings();
    Button sound = new Button("Sound (M)", () -> settings.toggle(SettingKey.MUTED));
    tools.add(
        sound.icon(ink -> (settings.get(SettingKey.MUTED) ? Icon.MUTED : Icon.SOUND).sprite(ink)));
    return tools;
  }

  /** An offer's buttons. The window adds Review to those of a game that has been finished. */
  List<Button> buttons(ButtonPrompt offer) {
    List<Button> buttons = new ArrayList<>();
    for (Action action : offer.buttons()) {
      if (action.command() == Command.LEAVE && screen.view().result() != null) {
        game.save()
            .ifPresent(
                save -> buttons.add(new Button("Review", () -> app.navigator().review(save))));
      }
      buttons.add(new Button(action.label(), () -> confirm(action)));
    }
    return buttons;
  }

  boolean key(Key key) {
    Runnable command = key.command() ? withControl(key) : plain(key);
    if (command != null) {
      command.run();
    }
    return command != null;
  }

  /** Escape: closes a pile, else takes a choice back, else opens the menu. */
  void back() {
    if (controls.closePile() || run(Command.TAKE_BACK)) {
      app.play(Sfx.BACK);
    } else {
      openMenu();
    }
  }

  /** The score sheet or, over the table of a finished game, its finale. */
  void showScores() {
    if (!screen.isOnTop() || !screen.ending().reopen()) {
      scores.show();
    }
  }

  void openChat() {
    chat =
        new ChatPanel(
            screen.table(), screen.view().chat(), text -> game.handle(new Intent.Say(text)));
    app.push(chat);
  }

  /** Shows the latest line in the chat if that is open, and else in a notice. */
  void showChat() {
    List<String> said = screen.view().chat();
    if (chat != null && chat.isOnTop()) {
      chat.show(said);
    } else {
      app.notice(said.get(said.size() - 1));
    }
  }

  private Optional<Button> tool(Command command, String key, Icon icon) {
    Optional<String> label = screen.view().action(command).map(Action::label);
    return label
        .map(text -> new Button(text + " (" + key + ")", () -> step(command)))
        .map(tool -> tool.icon(icon::sprite).enabledWhen(() -> screen.view().allows(command)));
  }

  private @Nullable Runnable plain(Key key) {
    for (Map.Entry<Command, Integer> own : KEYS.entrySet()) {
      if (key.is(own.getValue()) && screen.view().allows(own.getKey())) {
        return () -> run(own.getKey());
      }
    }

    int digit = key.code() - KeyEvent.VK_0;
    return switch (key.code()) {
      case KeyEvent.VK_F10 -> this::openMenu;
      case KeyEvent.VK_Z, KeyEvent.VK_U -> () -> step(Command.UNDO);
      case KeyEvent.VK_Y -> () -> step(Command.REDO);
      case KeyEvent.VK_BACK_SPACE -> () -> run(Command.TAKE_BACK);
      case KeyEvent.VK_E ->
          () ->
              Optional.ofNullable(screen.view().question())
                  .map(Question::ending)
                  .ifPresentOrElse(controls::give, () -> run(Command.PASS));
      case KeyEvent.VK_H -> () -> run(Command.HINT);
      case KeyEvent.VK_C -> screen.view().allows(Command.CHAT) ? this::openChat : this::copyCode;
      case KeyEvent.VK_R, KeyEvent.VK_F1 -> () -> openRules(false);
      case KeyEvent.VK_G -> () -> openRules(true);
      case KeyEvent.VK_N -> () -> app.settings().toggle(SettingKey.AID);
      case KeyEvent.VK_D -> () -> discards(key.shift()).ifPresent(controls::browse);
      case KeyEvent.VK_P -> this::showScores;
      case KeyEvent.VK_S -> controls::browseSupply;
      case KeyEvent.VK_T -> this::openTimeline;
      default -> digit >= 0 && digit <= 9 ? () -> answerByDigit(digit) : null;
    };
  }

  /** The viewer's discard pile or the next player's; or else the shared one. */
  private Optional<Hotspot.Stack> discards(boolean theirs) {
    GameView view = screen.view();
    PlayerId holder =
        PlayerId.of((view.side().ordinal() + (theirs ? 1 : 0)) % view.players().size());
    return Stream.concat(
            view.table().usedPiles(holder).stream(), view.table().usedPiles(null).stream())
        .map(PileView::id)
        .filter(pile -> pile.is(Zone.DISCARD))
        .findFirst()
        .map(Hotspot.Stack::new);
  }

  private @Nullable Runnable withControl(Key key) {
    return switch (key.code()) {
      case KeyEvent.VK_Z -> () -> step(key.shift() ? Command.REDO : Command.UNDO);
      case KeyEvent.VK_Y -> () -> step(Command.REDO);
      case KeyEvent.VK_S -> this::save;
      case KeyEvent.VK_C -> game.mayShowAll() ? this::copyPosition : null;
      case KeyEvent.VK_V -> game.mayShowAll() ? app.navigator()::pastePosition : null;
      case KeyEvent.VK_O -> game.mayShowAll() ? app.navigator()::load : null;
      default -> null;
    };
  }

  /** A digit means the choice in that place, or that very number if numbers are asked for. */
  private void answerByDigit(int digit) {
    Question question = screen.view().question();
    if (question == null) {
      return;
    }
    List<Question.Choice> choices = question.choices();
    boolean numbers = choices.get(0).kind() == Question.Kind.NUMBER;
    if (numbers && (choices.size() <= 10 || !screen.table().isBasic())) {
      controls.give(choices.stream().map(Question.Choice::amount).toList().indexOf(digit));
    } else if (choices.size() <= 10 && digit > 0) {
      List<Integer> drawn =
          IntStream.range(0, choices.size())
              .boxed()
              .sorted(Comparator.comparingInt(at -> drawnAt(choices, at)))
              .toList();
      controls.give(digit <= drawn.size() ? drawn.get(digit - 1) : -1);
    }
  }

  /** Where a choice comes from the left. The cards of a sorted fan are not in their true order. */
  private int drawnAt(List<Question.Choice> choices, int index) {
    Place place = choices.get(index).place();
    if (place == null || choices.get(index).kind() != Question.Kind.CARD) {
      return index;
    }
    List<Integer> order = screen.view().table().pile(place.pile()).order();
    int passed = 0;
    for (Question.Choice other : choices) {
      Place there = other.place();
      if (there != null && there.pile().equals(place.pile())) {
        passed += order.indexOf(there.index()) < order.indexOf(place.index()) ? 1 : 0;
        passed -= there.index() < place.index() ? 1 : 0;
      }
    }
    return index + passed;
  }

  private void openMenu() {
    GameView view = screen.view();
    MenuDialog menu = new MenuDialog("Menu", "");
    menu.item("Resume", "Esc", () -> {});
    KEYS.forEach((command, key) -> item(menu, command, KeyEvent.getKeyText(key)));
    if (view.allows(Command.CHAT)) {
      menu.item("Chat", "C", this::openChat);
    } else if (!code().isEmpty()) {
      menu.item("Copy the code", "C", this::copyCode);
    }
    if (scores.hasAny()) {
      menu.item("Scores", "P", this::showScores);
    }
    menu.item("Rules and cards", "R", () -> openRules(false));
    if (game.save().isPresent()) {
      menu.item("Save", "Ctrl+S", this::save);
      menu.item("Load", "Ctrl+O", app.navigator()::load);
      menu.item("Timeline", "T", this::openTimeline);
      menu.item("Table editor", "", this::openEditor);
      menu.item("Copy position", "Ctrl+C", this::copyPosition);
      menu.item("Paste position", "Ctrl+V", app.navigator()::pastePosition);
    }
    menu.item("Settings", "", () -> app.push(new SettingsScreen(app)));
    item(menu, Command.RESIGN, "");
    item(menu, Command.LEAVE, "");
    app.push(menu.width(170));
  }

  private void item(MenuDialog menu, Command command, String key) {
    screen
        .view()
        .action(command)
        .filter(Action::enabled)
        .ifPresent(action -> menu.item(action.label(), key, () -> confirm(action)));
  }

  private void confirm(Action action) {
    if (action.warning().isEmpty()) {
      run(action.command());
    } else {
      app.push(
          new Dialog(action.label() + "?", action.warning())
              .button("Play on", () -> {})
              .button(action.label(), () -> run(action.command())));
    }
  }

  private boolean run(Command command) {
    return game.handle(new Intent.Run(command));
  }

  /** Runs a command, with a sound if it moves through the game or is refused. */
  private void step(Command command) {
    if (!run(command)) {
      app.play(Sfx.REFUSED);
    } else if (command != Command.HINT) {
      app.play(Sfx.BACK);
    }
  }

  private void openRules(boolean gallery) {
    app.navigator().rules(game.pack(), gallery);
  }

  private void openEditor() {
    Transcript now = game.transcript();
    Computer computer =
        game.save()
            .flatMap(save -> Lineup.of(save.header()).computerFor(now.table().activePlayer()))
            .orElse(Inspection.STAND_IN);
    app.navigator().editor(game.pack(), now, computer);
  }

  private void openTimeline() {
    game.save().ifPresent(app.navigator()::timeline);
  }

  private void save() {
    game.save().ifPresent(save -> FileSaver.saveGame(app, save));
  }

  private void copyPosition() {
    PositionClipboard.copyPosition(app, game.pack(), game.transcript());
  }

  private String code() {
    PuzzleStatus puzzle = screen.view().puzzle();
    return puzzle == null ? "" : puzzle.info().code();
  }

  private void copyCode() {
    if (!code().isEmpty()) {
      String copied = Clipboard.copy(code()) ? " It is on the clipboard." : "";
      app.notice("This puzzle's code is " + code() + "." + copied);
    }
  }
}
