package quint.client.internal.game;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import quint.client.internal.pixel.Icon;
import quint.client.internal.shell.Shell;
import quint.client.internal.table.Spot;
import quint.client.internal.table.TableView;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Key;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Screen;
import quint.client.internal.ui.Widget;
import quint.effects.Pack;
import quint.engine.Answer;
import quint.engine.Match;
import quint.engine.Player;
import quint.engine.Prompt;
import quint.engine.Seat;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.engine.text.Narrator;

/**
 * Plays any match: animates what it reports, and puts its prompts to the people at this screen.
 *
 * <pre>{@code
 * GameScreen screen = new GameScreen(shell, pack, new GameOptions());
 * screen.setPlayer(PLAYER2, "Classic", Icon.COMPUTER);
 * screen.play(new Match(from, screen.seat(PLAYER1), opponent, shell.workers()));
 * shell.push(screen);
 * }</pre>
 *
 * <p>With two seats it hides both hands at each hand-over, and with none it only watches.
 */
public final class GameScreen extends Screen {
  private final Shell shell;
  private final Pack pack;
  private final GameOptions options;
  private final TableView table;
  private final Sidebar sidebar;
  private final Seating seating;
  private final Director director;
  private @Nullable Match match;
  private String banner = "";

  public GameScreen(Shell shell, Pack pack, GameOptions options) {
    this.shell = shell;
    this.pack = pack;
    this.options = options;
    table = add(new TableView(pack));
    seating = new Seating(table, options.sight);
    sidebar = add(new Sidebar(pack, table.painter(), this::status));
    director = new Director(shell, this, options, sidebar, seating);
    add(director.confetti);
    table.setBand(director.band, Band.HEIGHT);
    table.setListener(director.controls);
    table.setAnimationListener(director);
    director.commands.tools().forEach(sidebar::addTool);
  }

  /** The seat of a person at this screen. Ask for it before the match begins. */
  public Seat seat(Player player) {
    seating.seat(player);
    return director.mirror.seat();
  }

  /** Listens to a match and starts it. It is closed with the screen. */
  public void play(Match unstarted) {
    follow(unstarted);
    options.onClose(unstarted::close);
    var unused = unstarted.start();
  }

  /** Listens to a match that someone else will start and close. It may run on any thread. */
  public void follow(Match unstarted) {
    match = unstarted;
    unstarted.listen(director.mirror.listener());
  }

  /**
   * Tells a listener, on Swing's thread, what {@code began} and {@code happened}. Unlike the
   * match's own listeners, it hears at once of answers that can still be taken back.
   */
  public void listen(Match.Listener listener) {
    director.followers.add(listener);
  }

  public Pack pack() {
    return pack;
  }

  public TableView table() {
    return table;
  }

  /** The game so far, which may be ahead of the animation. The match must have begun. */
  public Transcript transcript() {
    return director.mirror.transcript();
  }

  /** The prompt that is before the player now. */
  public Optional<Prompt> prompt() {
    return director.controls.question().map(Question::prompt);
  }

  public void setPlayer(Player player, String name, Icon icon) {
    seating.name(player, name, icon);
  }

  /** Shows a standing note beside the table, or none for an empty text. */
  public void setBanner(String text) {
    banner = text;
    sidebar.setBanner(text);
  }

  /**
   * Gives a reason why the other side can't move, to show instead of its thinking. Empty for none.
   */
  public void setDelay(String reason) {
    director.setDelay(reason);
  }

  /** Puts a widget under the log, on a dark ground, or takes it away for null. */
  public void setSidePanel(@Nullable Widget panel, int height) {
    sidebar.setPanel(panel, height);
  }

  /** Adds a line to the move log. */
  public void log(String line) {
    director.log.note(line);
  }

  /** Shows a banner and points out these answers in turn, until the player strays or is done. */
  public void advise(String text, List<Answer> answers) {
    director.controls.advise(answers, () -> sidebar.setBanner(banner));
    sidebar.setBanner(text);
  }

  /**
   * Fills the band with words and buttons instead of the prompt, until {@link #resume} or a rewind.
   */
  public void offer(String headline, String text, List<Action> actions) {
    director.offer(headline, text, actions);
  }

  public void resume() {
    director.resume();
  }

  /** Plays on from another transcript of the same pack. */
  public void rewind(Transcript to) {
    director.suspend();
    Objects.requireNonNull(match).rewind(to);
  }

  @Override
  public String name() {
    return pack.presentation().title();
  }

  @Override
  protected void layout() {
    int side = Math.max(110, Math.min(170, (box().width() - 160) * 2 / 5));
    table.place(box().dropRight(side));
    sidebar.place(box().takeRight(side));
    director.refresh();
  }

  @Override
  protected void paintOver(Pen pen) {
    director.confetti.paintOn(pen, table.box());
  }

  @Override
  protected boolean advance(double seconds) {
    director.controls.mark();
    return false;
  }

  @Override
  protected Optional<Widget> firstFocus() {
    return director
        .controls
        .question()
        .flatMap(Question::firstWidget)
        .or(() -> director.band.children().stream().findFirst())
        .or(
            () ->
                table
                    .widget(new Spot.Pile(table.side(), Zone.DISCARD))
                    .filter(pile -> director.mirror.hasBegun()));
  }

  @Override
  protected void shown() {
    shell.sound().setScene(options.scene);
  }

  @Override
  protected void closed() {
    director.stop();
    options.onClose.forEach(Runnable::run);
  }

  @Override
  protected boolean interrupt() {
    boolean onlySkips = table.isPlaying() && !(focused() instanceof Button);
    if (table.isPlaying()) {
      table.skip();
    }
    return onlySkips;
  }

  @Override
  protected void back() {
    director.commands.back();
  }

  @Override
  protected boolean key(Key key) {
    return director.commands.key(key);
  }

  /** The players who sit at this screen. */
  Set<Player> here() {
    return seating.here();
  }

  boolean isOver() {
    return table.table().winner() != null;
  }

  void resign() {
    Player player = seating.atTheControls();
    options.resign.orElse(() -> Objects.requireNonNull(match).resign(player)).run();
  }

  void leave() {
    options.leave.orElse(this::close).run();
  }

  Narrator narrator() {
    return seating.narrator();
  }

  String status() {
    int turn = table.table().turn();
    int limit = pack.rules().turnLimit();
    return turn == 0 ? name() : "Turn " + turn + (turn > limit / 2 ? " of " + limit : "");
  }
}
