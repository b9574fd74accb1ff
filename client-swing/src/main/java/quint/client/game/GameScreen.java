package quint.client.game;

import java.awt.EventQueue;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import quint.client.pixel.Icon;
import quint.client.shell.Shell;
import quint.client.sound.Effect;
import quint.client.table.Sight;
import quint.client.table.Spot;
import quint.client.table.TableListener;
import quint.client.table.TableView;
import quint.client.ui.Button;
import quint.client.ui.Key;
import quint.client.ui.Pen;
import quint.client.ui.Screen;
import quint.client.ui.Widget;
import quint.effects.Pack;
import quint.engine.Answer;
import quint.engine.BrokenRules;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Match;
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.Prompt;
import quint.engine.Seat;
import quint.engine.Table;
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
  private final Band band = new Band();
  private final Sidebar sidebar;
  private final Confetti confetti = add(new Confetti());
  private final MoveLog log;
  private final Proceedings proceedings = new Proceedings(new Observer(), this::later);
  private final Controls controls;
  private final Commands commands;
  private final Set<Player> here = EnumSet.noneOf(Player.class);
  private final List<Match.Listener> followers = new ArrayList<>();
  private final String[] names = {"Player 1", "Player 2"};
  private @Nullable Match match;
  private @Nullable Player looking;
  private String banner = "";
  private boolean offering;
  private boolean closed;

  public GameScreen(Shell shell, Pack pack, GameOptions options) {
    this.shell = shell;
    this.pack = pack;
    this.options = options;
    table = add(new TableView(pack));
    table.setBand(band, Band.HEIGHT);
    table.setListener(new AtTable());
    table.setSight(Player.PLAYER1, options.sight);
    sidebar = add(new Sidebar(pack, table.painter(), this::status));
    log = new MoveLog(sidebar.log);
    controls = new Controls(shell, table, band, sidebar, proceedings);
    commands = new Commands(shell, this, options, proceedings, controls);
    commands.tools().forEach(sidebar::addTool);
  }

  /** The seat of a person at this screen. Ask for it before the match begins. */
  public Seat seat(Player player) {
    here.add(player);
    table.setActing(here);
    looking = here.size() == 1 ? player : null;
    table.setSight(
        here.size() == 1 ? player : Player.PLAYER1,
        here.size() == 1 || options.sight == Sight.ALL ? options.sight : Sight.PUBLIC);
    return proceedings.seat();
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
    unstarted.listen(proceedings.listener());
  }

  /**
   * Tells a listener, on Swing's thread, what {@code began} and {@code happened}. Unlike the
   * match's own listeners, it hears at once of answers that can still be taken back.
   */
  public void listen(Match.Listener listener) {
    followers.add(listener);
  }

  public Pack pack() {
    return pack;
  }

  public TableView table() {
    return table;
  }

  /** The game so far, which may be ahead of the animation. The match must have begun. */
  public Transcript transcript() {
    return proceedings.transcript();
  }

  /** The prompt that is before the player now. */
  public Optional<Prompt> prompt() {
    return controls.asking().map(Asking::prompt);
  }

  public void setPlayer(Player player, String name, Icon icon) {
    names[player.ordinal()] = name;
    table.setPlayer(player, name, icon);
  }

  /** Shows a standing note beside the table, or none for an empty text. */
  public void setBanner(String text) {
    banner = text;
    sidebar.setBanner(text);
  }

  /** Puts a widget under the log, on a dark ground, or takes it away for null. */
  public void setSidePanel(@Nullable Widget panel, int height) {
    sidebar.setPanel(panel, height);
  }

  /** Adds a line to the move log. */
  public void log(String line) {
    log.note(line);
  }

  /** Shows a banner and points out these answers in turn, until the player strays or is done. */
  public void advise(String text, List<Answer> answers) {
    controls.advise(answers, () -> sidebar.setBanner(banner));
    sidebar.setBanner(text);
  }

  /**
   * Fills the band with words and buttons instead of the prompt, until {@link #resume} or a rewind.
   */
  public void offer(String headline, String text, List<Action> actions) {
    offering = true;
    present(headline, text, actions);
  }

  public void resume() {
    offering = false;
    refresh();
  }

  /** Plays on from another transcript of the same pack. */
  public void rewind(Transcript to) {
    proceedings.suspend();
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
    if (!offering) {
      refresh();
    }
  }

  @Override
  protected void paintOver(Pen pen) {
    confetti.paintOn(pen, table.box());
  }

  @Override
  protected boolean advance(double seconds) {
    controls.mark();
    return false;
  }

  @Override
  protected Optional<Widget> firstFocus() {
    return controls
        .asking()
        .flatMap(Asking::firstWidget)
        .or(() -> band.children().stream().findFirst())
        .or(
            () ->
                table
                    .widget(new Spot.Pile(table.side(), Zone.DISCARD))
                    .filter(pile -> proceedings.hasBegun()));
  }

  @Override
  protected void shown() {
    shell.sound().setScene(options.scene);
  }

  @Override
  protected void closed() {
    closed = true;
    commands.cancelHint();
    shell.sound().setTense(false);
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
    commands.back();
  }

  @Override
  protected boolean key(Key key) {
    return options.keys.test(key) || commands.key(key);
  }

  Set<Player> here() {
    return here;
  }

  boolean isOver() {
    return table.table().winner() != null;
  }

  void resign() {
    Player player = looking != null ? looking : table.table().active();
    options.resign.orElse(() -> Objects.requireNonNull(match).resign(player)).run();
  }

  void leave() {
    options.leave.orElse(this::close).run();
  }

  Narrator narrator() {
    Narrator narrator = new Narrator(names[0], names[1]);
    if (here.size() != 1) {
      return options.sight == Sight.ALL ? narrator : narrator.inPublic();
    }
    return options.sight == Sight.ALL
        ? narrator.addressing(table.side())
        : narrator.viewedBy(table.side());
  }

  private void later(Runnable task) {
    EventQueue.invokeLater(
        () -> {
          if (!closed) {
            task.run();
          }
        });
  }

  private String status() {
    int turn = table.table().turn();
    int limit = pack.rules().turnLimit();
    return turn == 0 ? name() : "Turn " + turn + (turn > limit / 2 ? " of " + limit : "");
  }

  /** Shows whatever is due now: the prompt, a hand-over, the end, or what is going on. */
  private void refresh() {
    if (offering || !proceedings.hasBegun()) {
      return;
    }
    Game game = proceedings.asking().orElse(null);
    if (table.isPlaying() || (game == null && !isOver())) {
      controls.rest();
      Player active = table.table().active();
      boolean theirs = !table.isPlaying() && proceedings.chooser().filter(here::contains).isEmpty();
      Player thinking = proceedings.chooser().orElse(active);
      band.say(
          theirs && !here.contains(thinking)
              ? names[thinking.ordinal()] + " is thinking…"
              : log.latest(),
          here.contains(theirs ? thinking : active));
    } else if (game == null) {
      finish();
    } else if (game.chooser() != looking && options.sight != Sight.ALL) {
      handOver(game.chooser());
    } else {
      controls.ask(
          game.view(game.chooser()),
          narrator(),
          options.coach.flatMap(coach -> coach.guide(transcript(), game.prompt())));
    }
  }

  private void handOver(Player next) {
    looking = null;
    table.setSight(next, Sight.PUBLIC);
    controls.closePile();
    sidebar.detail.show("Hands are hidden", "Let " + names[next.ordinal()] + " take the screen.");
    present(
        names[next.ordinal()],
        "It is your move",
        List.of(
            new Action(
                "Show my hand",
                () -> {
                  looking = next;
                  table.setSight(next, Sight.SIDE);
                  refresh();
                })));
  }

  private void finish() {
    Transcript finished = transcript();
    Verdict verdict = Verdict.of(finished, here, narrator());
    shell.play(verdict.jingle());
    if (verdict.jingle() == Effect.WIN) {
      confetti.burst();
    }
    offer(verdict.headline(), verdict.detail(), commands.endings());
    options.onEnd.accept(finished);
  }

  private void present(String headline, String text, List<Action> actions) {
    controls.rest();
    band.ask(headline, text);
    actions.forEach(action -> band.addButton(new Button(action.label(), action.run())));
    band.children().stream().findFirst().ifPresent(Widget::focus);
  }

  private void survey() {
    Outlook outlook = Outlook.of(pack.rules(), table.seen());
    controls.setAid(outlook.notes());
    shell.sound().setTense(outlook.tense());
  }

  private final class Observer implements Proceedings.Observer {
    @Override
    public void began(Transcript transcript) {
      offering = false;
      controls.rest();
      controls.dropAdvice();
      table.glideTo(transcript.table());
      log.restart(transcript, narrator());
      survey();
      followers.forEach(follower -> follower.began(transcript));
      refresh();
    }

    @Override
    public void happened(Table before, List<Event> events) {
      table.play(events);
      followers.forEach(follower -> follower.happened(before, events));
      refresh();
    }

    @Override
    public void asked() {
      commands.cancelHint();
      refresh();
    }

    @Override
    public void failed(Throwable failure) {
      if (failure instanceof BrokenRules) {
        offer(
            "",
            "This pack's rules are broken, so the game can't go on.",
            List.of(new Action("Leave", GameScreen.this::leave)));
        shell.message("The rules are broken", String.valueOf(failure.getMessage()));
      } else if (!options.secret) {
        shell.crashed(failure);
      }
    }
  }

  private final class AtTable implements TableListener {
    @Override
    public void pointed(@Nullable Spot spot) {
      Optional.ofNullable(spot)
          .flatMap(table::card)
          .filter(card -> !card.isHidden())
          .ifPresent(sidebar.detail::show);
    }

    @Override
    public void clicked(Spot spot) {
      controls.click(spot);
    }

    @Override
    public boolean grabbed(Place place) {
      return controls.grab(place);
    }

    @Override
    public void dropped(Place place, @Nullable Spot onto) {
      controls.drop(onto);
    }

    @Override
    public void showing(Table before, List<Event> events) {
      log.add(events);
      survey();
      Event last = events.get(events.size() - 1);
      if (last instanceof Event.MoveCard move
          && move.reason() == Event.Reason.PLAY
          && move.to() != null) {
        pointed(Spot.of(move.to()));
      } else if (last instanceof Event.Choose shown
          && shown.manner() == Event.Manner.SHOWN
          && shown.answer() instanceof Answer.Pick pick
          && !table.card(pick.place()).isHidden()) {
        sidebar.detail.show(table.card(pick.place()));
      } else if (last instanceof Event.EndTurn end && here.contains(end.next())) {
        shell.play(Effect.TURN);
      }
      refresh();
    }

    @Override
    public void settled() {
      refresh();
    }
  }
}
