package quint.net.internal;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Match;
import quint.engine.Seat;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.View;

/**
 * Keeps one round's match the same as the other side's. As a listener it sends the moves that are
 * made here, and as a seat it plays the other side's, once they have been checked.
 *
 * <p>Only one side can answer at a time, so answers never cross. A resignation can cross anything:
 * the one at the earlier point of the game stands, the host's if they are level, and the side that
 * had gone further rewinds to it.
 */
final class Lockstep implements Seat, Match.Listener {
  private static final int MAX_WAITING = 200_000;

  private final Ticket ticket;
  private final Owner owner;
  private final Threads threads;
  private final Queue<Move> inbox = new ArrayDeque<>();
  private Transcript from;
  private Ledger ledger;
  private boolean recovering;
  private @Nullable Match match;
  private @Nullable CompletableFuture<Integer> question;
  private @Nullable Runnable whenIdle;
  private String theirEnd = "";

  /** Whether the other side has been sent all that it lacked, on the present link. */
  private boolean inTouch;

  /** Whether the match has yet to act on something. */
  private boolean busy;

  private boolean agreed;
  private boolean closed;

  interface Owner {
    void send(Message message);

    /** A match, not yet started, in which this lockstep is one seat and a listener. */
    Match seat(Transcript from);

    void moved();

    /** Both sides have the same finished game. */
    void agreed(Transcript game);

    void failed(Throwable failure);
  }

  /** A game that is {@code recovering} from a save may lack moves that this side made and sent. */
  Lockstep(Ticket ticket, Transcript from, boolean recovering, Threads threads, Owner owner) {
    this.ticket = ticket;
    this.from = from;
    this.ledger = new Ledger(from);
    this.recovering = recovering;
    this.threads = threads;
    this.owner = owner;
  }

  Message.Sync position() {
    return new Message.Sync(ticket.round(), ledger.answers(), ledger.hashAfter(ledger.answers()));
  }

  boolean isAgreed() {
    return agreed;
  }

  void linkLost() {
    inTouch = false;
  }

  /** Sends what the other side lacks, even if that is nothing: its match waits to hear so. */
  void catchUp(Message.Sync theirs) {
    int common = Math.min(theirs.answers(), ledger.answers());
    if (common < 0
        || common == theirs.answers() && !ledger.hashAfter(common).equals(theirs.hash())) {
      throw new Foul("has a different game from the one here");
    }
    inTouch = true;
    send(ledger.moves().subList(common, ledger.moves().size()));
    announceEnd();
  }

  void receive(Message.Moves message) {
    if (inbox.size() > MAX_WAITING) {
      throw new Foul("sent more moves than a game has");
    }
    message.moves().stream().map(Move::from).forEach(inbox::add);
    if (match == null) {
      start();
    }
    work();
  }

  void receive(Message.End end) {
    theirEnd = end.hash();
    work();
  }

  void resign() {
    if (match != null && !ledger.isOver()) {
      busy = true;
      match.resign(ticket.seat());
    }
  }

  /** Runs a task once every move so far has been played, saved and sent. */
  void whenIdle(Runnable task) {
    whenIdle = task;
    work();
  }

  void close() {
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
    match = owner.seat(from);
    match.start();
  }

  /** The only time that moves in this side's name are taken from the other. */
  private void recover() {
    for (Move move : inbox) {
      if (move.number() == ledger.moves().size() && !ledger.isOver()) {
        ledger.check(move);
        ledger.add(move.cause());
      }
    }
    from = ledger.transcript(ledger.moves().size());
    recovering = false;
  }

  /**
   * A move stays in the inbox until the ledger shows it, since an answer or a resignation made here
   * may reach the match first.
   */
  private void work() {
    while (!busy && !closed && match != null && !inbox.isEmpty()) {
      if (isSpent(inbox.element())) {
        inbox.remove();
      } else {
        play(inbox.element(), match);
      }
    }
    if (busy || closed) {
      return;
    }
    if (!agreed && match != null && ledger.isOver() && ledger.hash().equals(theirEnd)) {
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
  private boolean isSpent(Move move) {
    if (agreed || move.number() >= ledger.moves().size()) {
      return ledger.isOver();
    }
    Move ours = ledger.moves().get(move.number());
    return ours.equals(move) || ours.isResignation() && (ticket.hosting() || !move.isResignation());
  }

  private void play(Move move, Match playing) {
    if (move.number() > ledger.moves().size()) {
      throw new Foul("skipped a move");
    }
    if (Move.isCause(move.cause()) && move.author() == ticket.seat()) {
      throw new Foul(move.isResignation() ? "claimed that you resigned" : "moved in your name");
    }
    if (move.number() < ledger.moves().size()) {
      playing.rewind(resignedEarlier(move));
    } else {
      ledger.check(move);
      if (move.isResignation()) {
        playing.resign(move.author());
      } else {
        Objects.requireNonNull(question).complete(ledger.indexOf(move.cause()));
      }
    }
    busy = true;
    owner.moved();
  }

  /** The game that results if this resignation crossed all that has been done here since. */
  private Transcript resignedEarlier(Move move) {
    List<Move> since = ledger.moves().subList(move.number(), ledger.moves().size());
    if (!move.isResignation()
        || since.stream().anyMatch(later -> later.author() != ticket.seat())) {
      throw new Foul("tried to take back a move");
    }
    Transcript before = ledger.transcript(move.number());
    new Ledger(before).check(move);
    return before.followedBy(move.events());
  }

  private void send(List<Move> moves) {
    owner.send(new Message.Moves(ticket.round(), moves.stream().map(Move::toSend).toList()));
  }

  private void announceEnd() {
    if (inTouch && ledger.isOver()) {
      owner.send(new Message.End(ticket.round(), ledger.hash()));
    }
  }

  private void rest() {
    busy = false;
    threads.execute(this::work);
  }

  @Override
  public CompletableFuture<Integer> ask(View view) {
    question = new CompletableFuture<>();
    return question;
  }

  @Override
  public void began(Transcript transcript) {
    ledger = new Ledger(transcript);
  }

  @Override
  public void happened(Table before, List<Event> events) {
    if (Move.isCause(events.get(0))) {
      Move move = ledger.add(events.get(0));
      if (inTouch && move.author() == ticket.seat()) {
        send(List.of(move));
      }
    }
  }

  @Override
  public void waiting(Game game) {
    rest();
  }

  @Override
  public void ended(Transcript transcript) {
    announceEnd();
    rest();
  }

  @Override
  public void failed(Throwable failure) {
    owner.failed(failure);
  }
}
