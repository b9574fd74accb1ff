package quint.client.internal.game;

import java.util.Objects;
import java.util.Optional;
import quint.art.internal.pixel.Sprite;
import quint.client.internal.app.App;
import quint.client.internal.sound.MusicScene;
import quint.client.internal.sound.Sfx;
import quint.client.internal.table.Hotspot;
import quint.client.internal.table.TableView;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Key;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Screen;
import quint.client.internal.ui.Widget;
import quint.effects.internal.words.English;
import quint.engine.Pile;
import quint.engine.Zone;
import quint.presenter.internal.GamePresenter;
import quint.presenter.internal.view.Beat;
import quint.presenter.internal.view.ButtonPrompt;
import quint.presenter.internal.view.Command;
import quint.presenter.internal.view.GameView;

/** Draws one game as its presenter describes it. The game is closed with the screen. */
public final class GameScreen extends Screen {
  private final App app;
  private final GamePresenter game;
  private final TableView table;
  private final Sidebar sidebar;
  private final CardTray tray;
  private final PromptBar promptBar = new PromptBar();
  private final CardMenu menu = new CardMenu();
  private final Confetti confetti = new Confetti();
  private final TableControls controls;
  private final GameCommands commands;
  private final ScorePanels scores;
  private final GameEnding ending;
  private GameView view;
  private String beatText = "";
  private String opponentNote = "";
  private boolean isometricSeen;

  GameScreen(App app, GamePresenter game) {
    this.app = app;
    this.game = game;
    view = game.view();
    table = add(new TableView(game.pack()));
    sidebar = add(new Sidebar(game.pack(), table.painter(), this::heading));
    tray = add(new CardTray(table));
    add(tray.tab);
    controls = new TableControls(app, this, promptBar, menu, tray, sidebar);
    scores = new ScorePanels(this);
    commands = new GameCommands(app, this, controls, scores);
    ending = new GameEnding(app, this, commands, confetti);
    add(menu);
    add(confetti);
    table.setPromptBar(promptBar, PromptBar.HEIGHT);
    table.setListener(controls);
    table.animator().onBeat(this::showing);
    table.follow(game, view);
    commands.tools().forEach(sidebar::addTool);
    if (view.action(Command.CHAT).isPresent()) {
      sidebar.setPanel(new Button("Chat (C)", commands::openChat), Button.HEIGHT);
    }
    sidebar.showLog(view.log());
    sidebar.setBanner(banner(view));
    game.onChange(this::refresh);
  }

  public GamePresenter game() {
    return game;
  }

  /** What is being shown. */
  public GameView view() {
    return view;
  }

  /** Shows who the opponent is: their face at the table, and a note beside it. */
  public void showOpponent(Sprite face, String note) {
    table.setOpponent(face);
    opponentNote = note;
    sidebar.setBanner(banner(view));
  }

  public TableView table() {
    return table;
  }

  @Override
  public String name() {
    return game.pack().presentation().title();
  }

  @Override
  protected void layout() {
    int side = Math.max(110, Math.min(170, (box().width() - 160) * 2 / 5));
    table.place(box().dropRight(side));
    sidebar.place(box().takeRight(side));
    tray.arrange();
    fillPromptBar();
  }

  @Override
  protected void paintOver(Pen pen) {
    confetti.paintOn(pen, table.box());
  }

  @Override
  protected boolean advance(double seconds) {
    controls.mark();
    if (tray.tab.isVisible()) {
      tray.arrange();
    }
    if (app.isIsometric() && !isometricSeen && !table.isBasic()) {
      app.notice("The isometric view can't show this table, so you see it from above.");
    }
    isometricSeen = app.isIsometric();
    return false;
  }

  @Override
  protected Optional<Widget> firstFocus() {
    Optional<Widget> discards = table.widget(new Hotspot.Stack(Pile.of(view.side(), Zone.DISCARD)));
    return controls
        .firstWidget()
        .or(() -> promptBar.children().stream().findFirst())
        .or(() -> discards.filter(pile -> view.rewinds() > 0));
  }

  @Override
  protected void shown() {
    app.sound().setScene(view.puzzle() == null ? MusicScene.GAME : MusicScene.PUZZLE);
    ending.follow();
  }

  @Override
  protected void closed() {
    app.sound().setTense(false);
    game.close();
  }

  @Override
  protected boolean interrupt() {
    if (table.animator().isPaused()) {
      return false;
    }
    boolean onlySkips = table.isPlaying() && !(focused() instanceof Button);
    if (table.isPlaying()) {
      table.animator().skip();
    }
    return onlySkips;
  }

  @Override
  protected void back() {
    commands.back();
  }

  @Override
  protected boolean key(Key key) {
    return commands.key(key);
  }

  /** Brings each part of the screen up to date, if its part of the view has changed. */
  private void refresh() {
    GameView before = view;
    GameView now = game.view();
    view = now;
    table.follow(game, now);
    sidebar.showLog(now.log());
    app.sound().setTense(now.aid().tense());
    if (now.puzzle() != null && before.rewinds() == 0 && now.rewinds() > 0) {
      TaskPanel task = new TaskPanel(this::view);
      sidebar.setPanel(task, task.height());
    }
    if (!banner(now).equals(banner(before))) {
      sidebar.setBanner(banner(now));
    }
    if (isHandOver(now) != isHandOver(before)) {
      changeHands();
    }
    if (!Objects.equals(now.question(), before.question())
        || !Objects.equals(now.offer(), before.offer())
        || (now.question() == null
            && now.offer() == null
            && !now.status().equals(before.status()))) {
      fillPromptBar();
    } else if (!Objects.equals(now.advice(), before.advice())) {
      controls.advise();
    }
    ending.follow();
    if (!now.chat().equals(before.chat())) {
      app.play(Sfx.CHAT);
      commands.showChat();
    }
    controls.refresh();
    repaint();
  }

  GameEnding ending() {
    return ending;
  }

  void fillPromptBar() {
    ButtonPrompt offer = view.offer();
    controls.ask(view.question());
    if (table.animator().isPaused()) {
      scores.ask(promptBar);
    } else if (offer != null) {
      promptBar.ask(offer.headline(), offer.text());
      commands.buttons(offer).forEach(promptBar::addButton);
      promptBar.children().stream().findFirst().ifPresent(Widget::focus);
    } else if (view.question() == null) {
      promptBar.say(
          view.animating() && !beatText.isEmpty() ? beatText : view.status().news(),
          view.status().own());
      controls.keepEnding();
    }
  }

  /** The rules have begun the next round by the time that the last one's scores are shown. */
  private String heading() {
    return table.animator().isPaused() ? beatText : view.status().turn();
  }

  private void changeHands() {
    controls.closePile();
    boolean responds = view.offer() != null && view.offer().has(Command.PASS);
    if (responds && new DetailChooser(table, sidebar).underway()) {
      return;
    }
    if (isHandOver(view)) {
      String next = view.player(view.side()).name();
      sidebar.detail.show("Hands are hidden", "Let " + next + " take the screen.");
    } else {
      sidebar.showGoal();
    }
  }

  private void showing(Beat beat) {
    Optional.ofNullable(beat.featured()).ifPresent(sidebar::explain);
    if (beat.kind() == Beat.Kind.END_TURN
        && view.players().size() > 1
        && view.player(beat.table().active()).here()) {
      app.play(Sfx.TURN);
    }
    boolean reworded = !beat.text().equals(beatText);
    beatText = beat.text();
    refresh();
    if (beat.kind() == Beat.Kind.END_ROUND && !beat.quick()) {
      scores.endOfRound(beat.text());
    }
    if (reworded && view.question() == null) {
      fillPromptBar();
    }
  }

  private static boolean isHandOver(GameView view) {
    return view.offer() != null && view.offer().has(Command.SHOW_HAND);
  }

  private String banner(GameView view) {
    GameView.Advice advice = view.advice();
    return advice == null
        ? English.words(opponentNote, view.banner())
        : advice.text() + (advice.step() < advice.steps() ? " Ask again for more." : "");
  }
}
