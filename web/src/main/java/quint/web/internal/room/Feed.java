package quint.web.internal.room;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import quint.presenter.internal.GamePresenter;
import quint.presenter.internal.Timekeeper;
import quint.presenter.internal.TurnClock;
import quint.presenter.internal.view.Beat;
import quint.presenter.internal.view.Command;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.LogLine;
import quint.presenter.internal.view.Preview;
import quint.presenter.internal.view.Question;
import quint.web.internal.wire.Endpoint;
import quint.web.internal.wire.Packet;
import quint.web.internal.wire.Request;
import quint.web.internal.wire.Update;

/**
 * What one presenter shows, sent to the pages that look at it: a seat's one, or those of all the
 * spectators.
 */
final class Feed {
  private static final Set<Command> FOR_A_PAGE = EnumSet.of(Command.TAKE_BACK, Command.RESIGN);

  private final String id;
  private final GamePresenter game;
  private final Timekeeper time;
  private final Set<Endpoint> upToDate = new HashSet<>();
  private @Nullable GameView sent;
  private List<LogLine> sentLog = List.of();
  private TurnClock.@Nullable Running clock;
  private boolean changed = true;

  Feed(String id, GamePresenter game, Timekeeper time) {
    this.id = id;
    this.game = game;
    this.time = time;
    game.onChange(() -> changed = true);
  }

  /** Makes a move if it is for the question that is open. Returns whether it did. */
  boolean handle(Endpoint from, Request.Move move) {
    Question open = game.view().question();
    Command command = move instanceof Request.Run run ? run.command() : null;
    boolean timely =
        move.game().equals(id)
            && (command == Command.RESIGN || (open != null && open.id() == move.question()));
    boolean done =
        timely && (command == null || FOR_A_PAGE.contains(command)) && game.handle(move.intent());
    if (done && move instanceof Request.Point point) {
      from.send(new Update.Preview(id, point.question(), point.choice(), game.view().preview()));
    }
    return done;
  }

  /** The next {@link #send} gives this client the whole view. */
  void forget(Endpoint client) {
    upToDate.remove(client);
  }

  /**
   * Sends the audience what is new. A newcomer is first sent the table as it was before the beats.
   */
  void send(Set<Endpoint> audience, TurnClock.@Nullable Running now) {
    upToDate.retainAll(audience);
    boolean newcomers = upToDate.size() < audience.size();
    if (!changed && !newcomers && Objects.equals(now, clock)) {
      return;
    }
    GameView before = game.view();
    if (before.rewinds() == 0) {
      return;
    }
    List<Packet> news = new ArrayList<>();
    if (sent == null || sent.rewinds() != before.rewinds() || newcomers) {
      change(before, now).ifPresent(news::add);
    }
    List<Packet> whole = new ArrayList<>(List.of(packet(forAPage(before), List.of(), sentLog)));
    List<Packet> played = play(now);
    news.addAll(played);
    whole.addAll(played);
    audience.forEach(client -> client.send(upToDate.add(client) ? whole : news));
    changed = false;
  }

  /** Takes the beats that wait, and then the view. */
  private List<Packet> play(TurnClock.@Nullable Running now) {
    List<Packet> played = new ArrayList<>();
    for (Optional<Beat> beat = game.nextBeat(); beat.isPresent(); beat = game.nextBeat()) {
      played.add(
          new Packet(
              new Update.Beat(beat.get(), Update.LogChange.between(sentLog, game.logLines()))));
      sentLog = game.logLines();
      // A beat closes the page's question, so a view must follow even if it is the same.
      sent = null;
    }
    game.caughtUp();
    change(game.view(), now).ifPresent(played::add);
    return played;
  }

  /** A view for those who had the last one, unless nothing has changed. */
  private Optional<Packet> change(GameView whole, TurnClock.@Nullable Running now) {
    GameView view = forAPage(whole);
    List<LogLine> known = sentLog;
    if (view.equals(sent) && whole.log().equals(known) && Objects.equals(now, clock)) {
      return Optional.empty();
    }
    sent = view;
    sentLog = whole.log();
    clock = now;
    return Optional.of(packet(view, known, sentLog));
  }

  private Packet packet(GameView view, List<LogLine> known, List<LogLine> log) {
    Update.TimeLeft left =
        clock == null
            ? null
            : new Update.TimeLeft(clock.player(), Math.max(0, clock.until() - time.millis()));
    return new Packet(new Update.View(id, view, Update.LogChange.between(known, log), left));
  }

  /** Without what is sent apart, and without the buttons that a page doesn't have. */
  private static GameView forAPage(GameView view) {
    return new GameView(
        view.players(),
        view.side(),
        view.viewer(),
        view.table(),
        view.deck(),
        view.sheet(),
        view.rewinds(),
        false,
        view.status(),
        view.aid(),
        view.question(),
        Preview.NOTHING,
        null,
        null,
        view.result(),
        view.banner(),
        List.of(),
        List.of(),
        view.actions().stream().filter(action -> FOR_A_PAGE.contains(action.command())).toList(),
        null);
  }
}
