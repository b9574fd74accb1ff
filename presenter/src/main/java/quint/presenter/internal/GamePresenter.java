package quint.presenter.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.effects.Pack;
import quint.engine.BotFailure;
import quint.engine.BotNote;
import quint.engine.BrokenRules;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Match;
import quint.engine.Seat;
import quint.engine.Transcript;
import quint.engine.text.Narrator;
import quint.presenter.internal.view.Beat;
import quint.presenter.internal.view.Command;
import quint.presenter.internal.view.GameResult;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.Intent;
import quint.presenter.internal.view.LogLine;
import quint.presenter.internal.view.Preview;
import quint.presenter.internal.view.PuzzleStatus;
import quint.saves.Save;

/**
 * One game as one screen sees it. A front end draws its {@link #view}, animates its beats, and
 * hands it {@link Intent}s. Several can follow one match, each for its own seats, or for none.
 *
 * <p>The public methods are the front end's. The others are for whatever set the game up, such as
 * {@link LocalGame}, which gives it its commands and says what follows it.
 */
public final class GamePresenter implements AutoCloseable {
  final Seating seating;
  final MatchMirror mirror;
  final BeatQueue beats;
  final Hints hints;
  final CommandSet commands = new CommandSet();
  private final FrontEnd frontEnd;
  private final Pack pack;
  private final Narrator narrator;
  private final GameLog log;
  private final GoalAid aid;
  private final Questions questions;
  private final StatusLine statusLine;
  private final Deque<Runnable> whenShown = new ArrayDeque<>();
  private final List<Runnable> onClose = new ArrayList<>();
  private Runnable onChange = () -> {};
  private GameMode mode = new GameMode() {};
  private @Nullable Match match;
  private @Nullable ScoreKeeper scores;

  private @Nullable GameResult result;

  private String banner = "";

  private int rewinds;
  private boolean animating;
  private boolean drawing;
  private boolean rewinding = true;
  private boolean closed;

  GamePresenter(FrontEnd frontEnd, Pack pack, Seating seating) {
    this.frontEnd = frontEnd;
    this.pack = pack;
    this.seating = seating;
    narrator = seating.narrator();
    mirror = new MatchMirror(new Changes(), this::later, frontEnd.isAttended());
    beats = new BeatQueue(pack.rules());
    beats.setActing(seating.here());
    beats.setNarrator(narrator);
    log = new GameLog(narrator);
    aid = new GoalAid(pack.rules(), frontEnd, narrator, this::update);
    hints = new Hints(frontEnd, this::update);
    questions = new Questions(this, log, narrator, frontEnd.isAttended());
    statusLine = new StatusLine(this, log, narrator);
    commands.allow(CommandHandler.of(Command.LEAVE, () -> frontEnd.finish("", "", List.of())));
    commands.allow(
        CommandHandler.attempt(Command.TAKE_BACK, mirror::takeBack)
            .enabledWhen(() -> isAsking() && mirror.beforeLastAnswer().isPresent()));
  }

  /** The cards, the rules and the art, which are no secret. */
  public Pack pack() {
    return pack;
  }

  /** Is called whenever the {@link #view} may have changed, except by {@link #nextBeat}. */
  public void onChange(Runnable listener) {
    onChange = listener;
  }

  /** What to show now. */
  public GameView view() {
    PuzzleStatus puzzle = mode.puzzle(beats.table());
    OpenQuestion open = questions.open().orElse(null);

    return new GameView(
        seating.players(),
        beats.side(),
        questions.viewer(),
        beats.snapshot(),
        beats.deck(),
        scores == null ? null : scores.sheet(mirror.events().size() - beats.waiting()).orElse(null),
        rewinds,
        animating,
        statusLine.status(animating, rewinding),
        // In a puzzle, the nearest row would give the solution away or lead away from it.
        puzzle == null ? aid.of(beats.snapshot(), questions.viewer()) : GoalAid.NONE,
        open == null ? null : open.question(),
        open == null ? Preview.NOTHING : open.preview(),
        hints.advice(open == null ? List.of() : open.answers()),
        animating ? null : commands.buttons(),
        result,
        banner.isEmpty() ? questions.news() : banner,
        log.lines(),
        mode.chat(),
        commands.actions(),
        puzzle);
  }

  /** Takes the next beat to animate, and moves the view on with it. */
  public Optional<Beat> nextBeat() {
    Optional<Beat> beat = beats.next();
    log.showUpTo(mirror.events().size() - beats.waiting());
    return beat;
  }

  /** The {@link GameView#log} alone, for a front end that needs it after each beat. */
  public List<LogLine> logLines() {
    return log.lines();
  }

  /** Says that the animation is over, and passes over any beats that have not been taken. */
  public void caughtUp() {
    beats.skip();
    animating = false;
    update();
  }

  /**
   * Does what the player wants. Returns false if that can't be done now, and then changes nothing.
   */
  public boolean handle(Intent intent) {

    if (closed) {
      return false;
    } else if (intent instanceof Intent.Run run) {
      return commands.run(run.command());
    } else if (intent instanceof Intent.Say say) {
      return mode.say(say.text());
    }
    return questions.handle(intent, mode);
  }

  /**
   * The whole game with its hidden cards, to save or to inspect. Empty while that would be
   * cheating, and for a game that has no seats to save.
   */
  public Optional<Save> save() {
    return mode.header().filter(any -> mayShowAll()).map(seats -> new Save(seats, transcript()));
  }

  /** Whether the player may look at the hidden cards with tools such as the timeline. */
  public boolean mayShowAll() {
    return mirror.hasBegun() && (!mode.keepsSecrets() || result != null);
  }

  /** The game so far, hidden cards included. It may be ahead of the view. */
  public Transcript transcript() {
    return mirror.transcript();
  }

  /** Stops the game for good. An unfinished one stays saved. */
  @Override
  public void close() {
    if (!closed) {
      closed = true;
      aid.drop();
      hints.drop();
      onClose.forEach(Runnable::run);
    }
  }

  /** Follows a match that somebody else starts and closes. */
  void follow(Match unstarted, GameMode rules) {
    match = unstarted;
    setMode(rules);
    unstarted.listen(mirror.listener());
  }

  void setMode(GameMode rules) {
    mode = rules;
  }

  /** Opens the game in the front end, and plays it. The match is closed with this presenter. */
  @SuppressWarnings("FutureReturnValueIgnored") // The mirror hears of every outcome.
  void play(Transcript from, List<Seat> seats, GameMode rules) {
    Match own = new Match(from, seats, frontEnd.workers());
    follow(own, rules);
    onClose(own::close);
    frontEnd.open(this);
    own.start();
  }

  Match match() {
    return Objects.requireNonNull(match);
  }

  void onClose(Runnable action) {
    onClose.add(action);
  }

  /** Shows words and buttons in place of any question, until {@link #withdrawOffer} or a rewind. */
  void offer(String headline, String text, List<CommandHandler> buttons) {
    commands.offer(headline, text, buttons);
    update();
  }

  void withdrawOffer() {
    commands.withdrawOffer();
    update();
  }

  /** Shows how the game came out, with the ways to go on. */
  void conclude(GameResult outcome, List<CommandHandler> buttons) {
    result = outcome;
    offer(outcome.headline(), outcome.detail(), buttons);
  }

  void setBanner(String text) {
    banner = text;
    update();
  }

  /** Gives a reason why the other side can't move, to show instead of its thinking, or none. */
  void setDelay(String reason) {
    statusLine.setDelay(reason);
    update();
  }

  void log(LogLine.Kind kind, String text) {
    log.note(kind, text, beats.table());
    update();
  }

  /** Runs a task once the table has shown all that has happened so far. Any thread may call it. */
  void whenShown(Runnable task) {
    later(
        () -> {
          whenShown.add(task);
          update();
        });
  }

  /** Plays on from another transcript of the same pack, if there is one. */
  boolean rewindTo(Optional<Transcript> game) {
    if (game.isPresent()) {
      rewinding = true;
      commands.withdrawOffer();
      mirror.suspend();
      match().rewind(game.get());
    }
    return game.isPresent();
  }

  /** Moves on to whatever is due, and tells the front end. */
  void update() {
    if (closed) {
      return;
    }
    boolean still = !animating && !rewinding;
    Game asking = still && !commands.isOffering() ? mirror.asking().orElse(null) : null;
    if (asking == null) {
      questions.withdraw();
    } else if (!isAsking()) {
      questions.ask(asking, mode);
    }
    if (mode.puzzle(beats.table()) == null) {
      questions.open().ifPresent(open -> aid.lookAhead(open.view(), beats.snapshot()));
    }
    if (still) {
      log.showUpTo(mirror.events().size());
    }
    if (still && result == null && beats.table().result() != null) {
      result = ResultText.of(transcript(), seating.here(), narrator);
      mode.ended(result);
    }
    boolean isNested = drawing;
    drawing = true;
    try {
      onChange.run();
    } finally {
      drawing = isNested;
    }
    // A front end that is halfway through drawing a question would draw over what a task shows.
    while (!isNested && !animating && !closed && !whenShown.isEmpty()) {
      whenShown.remove().run();
    }
  }

  boolean isAsking() {
    return questions.open().isPresent();
  }

  private void later(Runnable task) {
    frontEnd.execute(
        () -> {
          if (!closed) {
            task.run();
          }
        });
  }

  private final class Changes implements MatchMirror.Observer {
    @Override
    public void restarted(Transcript game, int shared) {
      rewinding = false;
      animating = false;
      rewinds++;
      questions.withdraw();
      commands.withdrawOffer();
      result = null;
      hints.drop();
      beats.jumpTo(game);
      scores = new ScoreKeeper(game, narrator);
      log.restart(game, shared);
      if (rewinds == 1 && mode.header().isPresent()) {
        DeckText.seating(pack, narrator::name)
            .ifPresent(text -> log.note(LogLine.Kind.NOTE, text, beats.table()));
      }
      update();
    }

    @Override
    public void happened(List<Event> events) {
      animating = true;
      beats.add(events);
      Objects.requireNonNull(scores).add(events);
      log.add(events);
      update();
    }

    @Override
    public void noted(int at, BotNote note) {
      if (!mode.keepsSecrets()) { // A note may tell of the bot's hand.
        log.addNote(at, note.text());
      }
    }

    @Override
    public void asked() {
      questions.withdraw();
      update();
    }

    @Override
    public void failed(Throwable failure) {
      if (failure instanceof BrokenRules) {
        frontEnd.fail("The rules are broken", failure);
        offer(
            "",
            "This pack's rules are broken, so the game can't go on.",
            List.of(commands.get(Command.LEAVE)));
      } else if (!mode.explainsFailures()) {
        frontEnd.fail("The game has stopped", failure);
        if (failure instanceof BotFailure) {
          offer(
              "",
              "The game has stopped. It is saved up to here.",
              List.of(commands.get(Command.LEAVE)));
        }
      }
    }
  }
}
