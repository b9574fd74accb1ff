package quint.client.internal.game;

import java.awt.EventQueue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import quint.client.internal.shell.Shell;
import quint.client.internal.sound.Effect;
import quint.client.internal.table.AnimationListener;
import quint.client.internal.table.TableView;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Widget;
import quint.engine.Answer;
import quint.engine.BrokenRules;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Match;
import quint.engine.Player;
import quint.engine.Table;
import quint.engine.Transcript;

/** Follows the match and the table's animation, and decides what the screen shows next. */
final class Director implements MatchMirror.Observer, AnimationListener {
  final MatchMirror mirror = new MatchMirror(this, this::later);
  final Band band = new Band();
  final Confetti confetti = new Confetti();
  final List<Match.Listener> followers = new ArrayList<>();
  final MoveLog log;
  final Controls controls;
  final Commands commands;

  private final Shell shell;
  private final GameScreen screen;
  private final GameOptions options;
  private final TableView table;
  private final Sidebar sidebar;
  private final Seating seating;
  private String delay = "";
  private boolean offering;
  private boolean stopped;

  Director(Shell shell, GameScreen screen, GameOptions options, Sidebar sidebar, Seating seating) {
    this.shell = shell;
    this.screen = screen;
    this.options = options;
    this.table = screen.table();
    this.sidebar = sidebar;
    this.seating = seating;
    log = new MoveLog(sidebar.log);
    controls = new Controls(shell, table, band, sidebar, mirror);
    commands = new Commands(shell, screen, options, mirror, controls);
  }

  void offer(String headline, String text, List<Action> actions) {
    offering = true;
    present(headline, text, actions);
  }

  void resume() {
    offering = false;
    refresh();
  }

  /** Takes away the prompt or the buttons, which belong to a game that is about to be rewound. */
  void suspend() {
    mirror.suspend();
    if (offering) {
      band.say(screen.status(), true);
    }
  }

  void setDelay(String reason) {
    delay = reason;
    // Asking afresh would drop the card that the player has selected.
    if (controls.question().isEmpty()) {
      refresh();
    }
  }

  /** Stops hearing from the match. */
  void stop() {
    stopped = true;
    commands.cancelHint();
    shell.sound().setTense(false);
  }

  /** Shows whatever is due now: the prompt, a hand-over, the end, or what is going on. */
  void refresh() {
    if (offering || !mirror.hasBegun()) {
      return;
    }
    Game game = mirror.asking().orElse(null);
    if (table.isPlaying() || (game == null && !screen.isOver())) {
      controls.rest();
      Player active = table.table().active();
      Player mover = table.isPlaying() ? active : mirror.chooser().orElse(active);
      boolean own = seating.here().contains(mover);
      String news = log.latest().isEmpty() ? screen.status() : log.latest();
      String waiting = delay.isEmpty() ? seating.name(mover) + " is thinking…" : delay;
      band.say(own || table.isPlaying() ? news : waiting, own);
    } else if (game == null) {
      finish();
    } else if (!seating.isShownTo(game.chooser())) {
      handOver(game.chooser());
    } else {
      controls.ask(
          game.view(game.chooser()),
          seating.narrator(),
          options.coach.flatMap(coach -> coach.guide(screen.transcript(), game.prompt())));
    }
  }

  @Override
  public void began(Transcript transcript) {
    offering = false;
    controls.rest();
    controls.dropAdvice();
    table.glideTo(transcript.table());
    log.restart(transcript, seating.narrator());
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

  /** A network game has its own account of what went wrong. */
  @Override
  public void failed(Throwable failure) {
    if (failure instanceof BrokenRules) {
      offer(
          "",
          "This pack's rules are broken, so the game can't go on.",
          List.of(new Action("Leave", screen::leave)));
      shell.message("The rules are broken", String.valueOf(failure.getMessage()));
    } else if (!options.secret) {
      shell.crashed(failure);
    }
  }

  @Override
  public void showing(List<Event> events) {
    log.add(events);
    survey();
    Event last = events.get(events.size() - 1);
    if (last instanceof Event.MoveCard move
        && move.reason() == Event.Reason.PLAY
        && move.to() != null) {
      sidebar.explain(table.card(move.to()));
    } else if (last instanceof Event.Choose shown
        && shown.manner() == Event.Manner.SHOWN
        && shown.answer() instanceof Answer.Pick pick) {
      sidebar.explain(table.card(pick.place()));
    } else if (last instanceof Event.EndTurn end && seating.here().contains(end.next())) {
      shell.play(Effect.TURN);
    }
    refresh();
  }

  @Override
  public void settled() {
    refresh();
  }

  private void handOver(Player next) {
    seating.turnTo(next);
    controls.closePile();
    sidebar.detail.show("Hands are hidden", "Let " + seating.name(next) + " take the screen.");
    present(
        seating.name(next),
        "It is your move",
        List.of(
            new Action(
                "Show my hand",
                () -> {
                  seating.showTo(next);
                  sidebar.showGoal();
                  refresh();
                })));
  }

  private void finish() {
    Transcript finished = screen.transcript();
    Verdict verdict = Verdict.of(finished, seating.here(), seating.narrator());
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
    Nearness nearness = Nearness.of(screen.pack().rules(), table.seen());
    controls.setAid(options.aid ? nearness.notes() : Map.of());
    shell.sound().setTense(nearness.tense());
  }

  private void later(Runnable task) {
    EventQueue.invokeLater(
        () -> {
          if (!stopped) {
            task.run();
          }
        });
  }
}
