package quint.engine;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import quint.engine.internal.EventLog;

/**
 * The game loop: asks the seat that must choose, applies its answer, and tells the listeners.
 *
 * <p>Any thread may call any method. The work is done one piece at a time on the executor, which
 * also calls the seats and the listeners. No thread waits for an answer.
 */
public final class Match implements AutoCloseable {
  private final List<Seat> seats;
  private final SerialExecutor work;
  private final List<Listener> listeners = new CopyOnWriteArrayList<>();
  private final CompletableFuture<Transcript> result = new CompletableFuture<>();
  private EventLog log;
  private Transcript origin;
  private @Nullable Game game;
  private @Nullable CompletableFuture<Integer> asked;
  private volatile boolean closed;

  /** Follows a match. Listeners are trusted: they are given hidden cards too. */
  public interface Listener {
    /** The match begins or has been rewound, and stands at the end of this transcript. */
    default void began(Transcript transcript) {}

    /** A {@link Bot} has a note on its answer, which will be the event with this index. */
    default void noted(int at, BotNote note) {}

    /** One answer, or the start of the game, has led to these events. */
    default void happened(Table before, List<Event> events) {}

    /** A seat is about to be asked. The game is only lent: copy it to keep it or to change it. */
    default void waiting(Game game) {}

    /** The game is over. */
    default void ended(Transcript transcript) {}

    /** A seat, a listener or the pack failed. The match stands still until it is rewound. */
    default void failed(Throwable failure) {}
  }

  /**
   * A match that will go on from the end of a transcript, once it is started.
   *
   * @param seats one for each player, in order
   */
  public Match(Transcript from, List<Seat> seats, Executor executor) {
    int players = from.rules().components().players().size();
    if (seats.size() != players) {
      throw new Refusal(
          "this game is for " + players + ", but there are " + seats.size() + " seats");
    }
    this.origin = from;
    this.log = new EventLog(from.events());
    this.seats = List.copyOf(seats);
    this.work = new SerialExecutor(executor);
    for (PlayerId player : PlayerId.first(players)) {
      if (seats.get(player.ordinal()) instanceof BotSeat bot) {
        listeners.add(bot.informer(player, failure -> perform(() -> fail(failure))));
      }
    }
  }

  /** A match for two. */
  public Match(Transcript from, Seat player1, Seat player2, Executor executor) {
    this(from, List.of(player1, player2), executor);
  }

  /** As {@link #play(Transcript, List)}, for two. */
  public static Transcript play(Transcript from, Strategy player1, Strategy player2) {
    return play(from, List.of(player1, player2));
  }

  /** Plays a game to its end on this thread, and throws whatever stops it. */
  public static Transcript play(Transcript from, List<Strategy> players) {
    try {
      return new Match(from, players.stream().map(Seat::of).toList(), Runnable::run).start().join();
    } catch (CompletionException failure) {
      throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
    }
  }

  /** Adds a listener. Those added before {@link #start} miss nothing. */
  public void listen(Listener listener) {
    listeners.add(listener);
  }

  /**
   * Starts play.
   *
   * @return the game when it first ends; fails if the match does, and is cancelled by closing
   */
  public CompletableFuture<Transcript> start() {
    rewind(transcript());
    return result;
  }

  /** The game so far. */
  public synchronized Transcript transcript() {
    return origin.with(log.snapshot());
  }

  /** Drops the open question and plays on from another transcript: an undo or a redo. */
  public void rewind(Transcript to) {
    perform(
        () -> {
          withdrawQuestion();
          synchronized (this) {
            origin = to;
            log = new EventLog(to.events());
          }
          listeners.forEach(listener -> listener.began(to));
          Replay replay = new Replay(to);
          Game resumed = replay.run();
          for (PlayerId player : PlayerId.first(seats.size())) {
            seats.get(player.ordinal()).resume(to.earlierThisTurn(player));
          }
          game = resumed;
          proceed(resumed, to.table(), replay.beyond());
        });
  }

  /** As {@link #resign(PlayerId)}, for one of two players. */
  public void resign(Player player) {
    resign(PlayerId.of(player));
  }

  /** Has a player {@linkplain Game#resign(PlayerId) resign}, unless the game is already over. */
  public void resign(PlayerId player) {
    perform(
        () -> {
          if (game != null && game.result() == null) {
            withdrawQuestion();
            change(game, playing -> playing.resign(player));
          }
        });
  }

  /** Drops the open question and stops for good. */
  @Override
  public void close() {
    closed = true;
    work.execute(
        () -> {
          withdrawQuestion();
          seats.stream().filter(BotSeat.class::isInstance).forEach(bot -> ((BotSeat) bot).leave());
          result.cancel(false);
        });
  }

  private void change(Game playing, Consumer<Game> action) {
    Table before = playing.table();
    EventLog events = new EventLog();
    playing.recordTo(events::add);
    action.accept(playing);
    proceed(playing, before, events.snapshot());
  }

  private void proceed(Game playing, Table before, List<Event> events) {
    if (!events.isEmpty()) {
      synchronized (this) {
        events.forEach(log::add);
      }
      listeners.forEach(listener -> listener.happened(before, events));
    }
    if (playing.isWaiting()) {
      listeners.forEach(listener -> listener.waiting(playing));
      ask(playing);
    } else {
      Transcript whole = transcript();
      listeners.forEach(listener -> listener.ended(whole));
      result.complete(whole);
    }
  }

  // The callback hands every outcome to the match, and a question is known by its identity.
  @SuppressWarnings({"FutureReturnValueIgnored", "ReferenceEquality"})
  private void ask(Game playing) {
    PlayerId chooser = playing.askedPlayer();
    Seat seat = seats.get(chooser.ordinal());
    CompletableFuture<Integer> question = seat.ask(playing.view(chooser));
    asked = question;
    question.whenComplete(
        (index, failure) ->
            perform(
                () -> {
                  if (asked != question) {
                    return;
                  }
                  asked = null;
                  if (failure == null) {
                    if (seat instanceof BotSeat bot) {
                      bot.note().ifPresent(this::keep);
                    }
                    change(playing, same -> same.answer(index));
                  } else {
                    fail(failure);
                  }
                }));
  }

  private void keep(BotNote note) {
    int at = log.size();
    synchronized (this) {
      origin = transcript().noted(at, note);
    }
    listeners.forEach(listener -> listener.noted(at, note));
  }

  private void withdrawQuestion() {
    CompletableFuture<Integer> question = asked;
    asked = null;
    if (question != null) {
      question.cancel(false);
    }
  }

  private void perform(Runnable task) {
    work.execute(
        () -> {
          try {
            if (!closed) {
              task.run();
            }
          } catch (RuntimeException | Error failure) {
            fail(failure);
          }
        });
  }

  private void fail(Throwable failure) {
    Throwable thrown =
        failure instanceof CompletionException && failure.getCause() != null
            ? failure.getCause()
            : failure;
    Throwable cause = thrown instanceof BotFailure bot ? bot.in(transcript()) : thrown;
    game = null;
    try {
      listeners.forEach(listener -> listener.failed(cause));
    } finally {
      result.completeExceptionally(cause);
    }
  }
}
