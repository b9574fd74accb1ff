package quint.net.internal.lockstep;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Match;
import quint.engine.PlayerId;
import quint.engine.Seat;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.View;
import quint.net.internal.protocol.Message;
import quint.net.internal.protocol.ProtocolViolation;

/**
 * Keeps one round's match the same as the other side's. As a listener it sends the moves that are
 * made here, and as a seat it plays the other side's, once they have been checked.
 *
 * <p>Only one side can answer at a time, so answers never cross. A resignation can cross anything:
 * the one at the earlier point of the game stands, the host's if they are level, and the side that
 * had gone further rewinds to it.
 */
public final class Lockstep implements Seat, Match.Listener {
  private static final int MAX_WAITING = 200_000;

  private final int round;
  private final PlayerId seat;
  private final boolean hosting;
  private final Owner owner;
  private final Executor thread;
  private final Queue<LoggedMove> inbox = new ArrayDeque<>();
  private Transcript from;
  private MoveLog log;
  private boolean recovering;
  private @Nullable Match match;
  private @Nullable CompletableFuture<Integer> question;
  private @Nullable Runnable whenIdle;
  private String theirEnd = "";

  /** Whether the other side has been sent all that it lacked, on the present link. */
  private boolean synced;

  /** Whether the match has yet to act on something. */
  private boolean busy;

  private boolean agreed;
  private boolean closed;

  /** The round that a lockstep belongs to. */
  public interface Owner {
    void send(Message message);

    /** A match, not yet started, in which this lockstep is one seat and a listener. */
    Match newMatch(Transcript from);

    /** A move of the other side's has been accepted. */
    void moved();

    /** Both sides have the same finished game. */
    void agreed(Transcript game);

    void failed(Throwable failure);
  }

  /**
   * Waits for the other side's first moves, and then starts the match.
   *
   * @param seat the side of the table that is played here
   * @param recovering whether the game comes from a save, which may lack moves that this side sent
   * @param thread runs the match, and makes every call here
   */
  public Lockstep(
      int round,
      PlayerId seat,
      boolean hosting,
      Transcript from,
      boolean recovering,
      Executor thread,
      Owner owner) {
    this.round = round;
    this.seat = seat;
    this.hosting = hosting;
    this.from = from;
    this.log = new MoveLog(from);
    this.recovering = recovering;
    this.thread = thread;
    this.owner = owner;
  }

  public Message.Sync position() {
    return new Message.Sync(round, log.answers(), log.hashAfter(log.answers()));
  }

  /** The game so far. */
  public Transcript transcript() {
    return log.transcript(log.moves().size());
  }

  /** Whether the other side has sent its first moves, which shows that it has the deal. */
  public boolean hasStarted() {
    return match != null;
  }

  public boolean isAgreed() {
    return agreed;
  }

  /** A peer that has not proved the saved token is never trusted about this side's moves. */
  public void stopRecovering() {
    recovering = false;
  }

  public void linkLost() {
    synced = false;
  }

  /** Sends the moves that the other side lacks, even if none: its match starts on that message. */
  public void catchUp(Message.Sync theirs) {
    int common = Math.min(theirs.answers(), log.answers());
    if (common < 0 || common == theirs.answers() && !log.hashAfter(common).equals(theirs.hash())) {
      throw new ProtocolViolation("has a different game from the one here");
    }
    synced = true;
    send(log.moves().subList(common, log.moves().size()));
    announceEnd();
  }

  public void receive(Message.Moves message) {
    if (inbox.size() > MAX_WAITING) {
      throw new ProtocolViolation("sent more moves than a game has");
    }
    message.moves().stream().map(LoggedMove::from).forEach(inbox::add);
    if (match == null) {
      start();
    }
    processInbox();
  }

  public void receive(Message.End end) {
    theirEnd = end.hash();
    processInbox();
  }

  public void resign() {
    if (match != null && !log.isOver()) {
      busy = true;
      match.resign(seat);
    }
  }

  /** Runs a task once every move so far has been played, saved and sent. */
  public void whenIdle(Runnable task) {
    whenIdle = task;
    processInbox();
  }

  public void close() {
    closed = true;
    if (match != null) {
      match.close();
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // As a listener, this hears of every outcome.
  private void start() {
    if (recovering) {
      recover();
    }
    busy = true;
    match = owner.newMatch(from);
    match.start();
  }

  /** The only time that moves in this side's name are taken from the other. */
  private void recover() {
    for (LoggedMove move : inbox) {
      if (move.number() == log.moves().size() && !log.isOver()) {
        log.check(move);
        log.add(move.cause());
      }
    }
    List<Event> all = transcript().events();
    from = from.followedBy(all.subList(from.events().size(), all.size()));
    recovering = false;
  }

  /**
   * A move stays in the inbox until the log shows it, since an answer or a resignation made here
   * may reach the match first.
   */
  private void processInbox() {
    while (!busy && !closed && match != null && !inbox.isEmpty()) {
      if (isObsolete(inbox.element())) {
        inbox.remove();
      } else {
        play(inbox.element(), match);
      }
    }
    if (busy || closed) {
      return;
    }
    if (!agreed && match != null && log.isOver() && log.hash().equals(theirEnd)) {
      agreed = true;
      owner.agreed(match.transcript());
    }
    Runnable task = whenIdle;
    whenIdle = null;
    if (task != null) {
      task.run();
    }
  }

  /** Whether a move has been played already, or has been overtaken by the end of the game. */
  private boolean isObsolete(LoggedMove move) {
    if (agreed || move.number() >= log.moves().size()) {
      return log.isOver();
    }
    LoggedMove ours = log.moves().get(move.number());
    return ours.equals(move) || ours.isResignation() && (hosting || !move.isResignation());
  }

  private void play(LoggedMove move, Match playing) {
    if (move.number() > log.moves().size()) {
      throw new ProtocolViolation("skipped a move");
    }
    if (LoggedMove.isCause(move.cause()) && move.author() == seat) {
      throw new ProtocolViolation(
          move.isResignation() ? "claimed that you resigned" : "moved in your name");
    }
    if (move.number() < log.moves().size()) {
      playing.rewind(resignedEarlier(move));
    } else {
      log.check(move);
      if (move.isResignation()) {
        playing.resign(move.author());
      } else {
        Objects.requireNonNull(question).complete(log.indexOf(move.cause()));
      }
    }
    busy = true;
    owner.moved();
  }

  /** The game that results if this resignation crossed all that has been done here since. */
  private Transcript resignedEarlier(LoggedMove move) {
    List<LoggedMove> since = log.moves().subList(move.number(), log.moves().size());
    if (!move.isResignation() || since.stream().anyMatch(later -> later.author() != seat)) {
      throw new ProtocolViolation("tried to take back a move");
    }
    Transcript before = log.transcript(move.number());
    new MoveLog(before).check(move);
    return before.followedBy(move.events());
  }

  private void send(List<LoggedMove> moves) {
    owner.send(new Message.Moves(round, moves.stream().map(LoggedMove::toSend).toList()));
  }

  private void announceEnd() {
    if (synced && log.isOver()) {
      owner.send(new Message.End(round, log.hash()));
    }
  }

  private void matchIsIdle() {
    busy = false;
    thread.execute(this::processInbox);
  }

  @Override
  public CompletableFuture<Integer> ask(View view) {
    question = new CompletableFuture<>();
    return question;
  }

  @Override
  public void began(Transcript transcript) {
    log = new MoveLog(transcript);
  }

  @Override
  public void happened(Table before, List<Event> events) {
    if (LoggedMove.isCause(events.get(0))) {
      LoggedMove move = log.add(events.get(0));
      if (synced && move.author() == seat) {
        send(List.of(move));
      }
    }
  }

  @Override
  public void waiting(Game game) {
    matchIsIdle();
  }

  @Override
  public void ended(Transcript transcript) {
    announceEnd();
    matchIsIdle();
  }

  @Override
  public void failed(Throwable failure) {
    owner.failed(failure);
  }
}
