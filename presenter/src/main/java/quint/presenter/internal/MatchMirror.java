package quint.presenter.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import quint.engine.BotNote;
import quint.engine.BrokenRules;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Match;
import quint.engine.PlayerId;
import quint.engine.Seat;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.internal.EventLog;
import quint.engine.internal.Internals;

/**
 * A match as the people at this screen know it: what it has reported, and then their draft.
 *
 * <p>An answer stays in the draft, unsent, for as long as it shows nothing new and the same player
 * goes on choosing. Taking it back therefore needs no rewind, and works against a peer too. The
 * match may call from any thread; everything else belongs to the front end's.
 */
final class MatchMirror {
  /** Is told of the game with the draft in it. */
  interface Observer {
    /**
     * It stands at another transcript, whose first {@code shared} events are the same as before.
     */
    void restarted(Transcript game, int shared);

    void happened(List<Event> events);

    /** See {@link Match.Listener#noted}. */
    void noted(int at, BotNote note);

    /** The prompt has come or gone. */
    void asked();

    void failed(Throwable failure);
  }

  private record Drafted(Game before, int answer, int eventsBefore) {}

  private final Observer observer;
  private final Executor thread;
  private final boolean drafting;
  private final List<Match.Listener> listeners = new ArrayList<>();

  private final Deque<Drafted> draft = new ArrayDeque<>();
  private final Deque<Integer> outbox = new ArrayDeque<>();
  private EventLog events = new EventLog();
  private @Nullable Transcript origin;
  private @Nullable Table table;
  private @Nullable Game game;
  private @Nullable CompletableFuture<Integer> question;

  /** How many of the events the match has reported. */
  private int confirmed;

  /** Without {@code drafting}, each answer is sent at once. */
  MatchMirror(Observer observer, Executor thread, boolean drafting) {
    this.observer = observer;
    this.thread = thread;
    this.drafting = drafting;
  }

  Seat seat() {
    return view -> {
      CompletableFuture<Integer> answer = new CompletableFuture<>();
      thread.execute(() -> ask(answer));
      return answer;
    };
  }

  Match.Listener listener() {
    return new Match.Listener() {
      @Override
      public void began(Transcript transcript) {
        thread.execute(() -> restart(transcript));
      }

      @Override
      public void noted(int at, BotNote note) {
        thread.execute(
            () -> {
              origin = INTERNALS.noted(transcript(), at, note);
              listeners.forEach(listener -> listener.noted(at, note));
              observer.noted(at, note);
            });
      }

      @Override
      public void happened(Table before, List<Event> batch) {
        thread.execute(() -> confirm(batch));
      }

      @Override
      public void waiting(Game lent) {
        Game copy = lent.copy();
        thread.execute(
            () -> {
              game = copy;
              observer.asked();
            });
      }

      @Override
      public void failed(Throwable failure) {
        thread.execute(
            () -> {
              suspend();
              observer.failed(failure);
            });
      }
    };
  }

  boolean hasBegun() {
    return origin != null;
  }

  Transcript transcript() {
    return Internals.INTERNALS.transcript(Objects.requireNonNull(origin, "not begun"), events());
  }

  List<Event> events() {
    return events.snapshot();
  }

  /** Tells a listener what began, was noted and happened, with the draft in it. */
  void listen(Match.Listener listener) {
    listeners.add(listener);
  }

  /** The game, if it waits for someone here. It must not be changed. */
  Optional<Game> asking() {
    return question == null ? Optional.empty() : Optional.ofNullable(game);
  }

  /** The player that the match is waiting for, here or elsewhere. */
  Optional<PlayerId> chooser() {
    return Optional.ofNullable(game).map(Game::askedPlayer);
  }

  boolean awaitsAResponse() {
    return game != null && OpenQuestion.isResponse(game);
  }

  /** The game as it was before the last answer, if that can be taken back. */
  Optional<Game> beforeLastAnswer() {
    return Optional.ofNullable(draft.peekLast()).map(Drafted::before);
  }

  /**
   * Whether a player who gave an answer in {@code before} may still take it back in {@code after}.
   */
  static boolean isReversible(Game before, Game after) {
    PlayerId player = before.askedPlayer();
    return after.isWaiting()
        && after.askedPlayer() == player
        && after.surprises(player) == before.surprises(player);
  }

  void answer(int index) {
    Game before = asking().orElseThrow();
    Game after = before.copy();
    List<Event> caused = new ArrayList<>();
    after.recordTo(caused::add);
    draft.add(new Drafted(before, index, events.size()));
    try {
      after.answer(index);
    } catch (BrokenRules broken) {
      send(List.of()); // The match will meet the same fault, and report it to all its listeners.
      return;
    }
    if (drafting && isReversible(before, after)) {
      game = after;
      append(caused);
    } else {
      send(caused);
    }
  }

  /** Returns whether there was an answer to take back. */
  boolean takeBack() {
    Drafted last = draft.pollLast();
    if (last != null) {
      game = last.before();
      jumpTo(transcript().upTo(last.eventsBefore()));
    }
    return last != null;
  }

  /** Stops asking, because the match is about to be rewound or ended. */
  void suspend() {
    stopAsking();
    observer.asked();
  }

  private void stopAsking() {
    question = null;
    game = null;
    draft.clear();
    outbox.clear();
  }

  /** Gives the whole draft to the match, after adding the events of its last answer. */
  private void send(List<Event> last) {
    CompletableFuture<Integer> open = Objects.requireNonNull(question);
    List<Integer> answers = draft.stream().map(Drafted::answer).toList();
    suspend();
    outbox.addAll(answers);
    if (!last.isEmpty()) {
      append(last);
    }
    open.complete(outbox.remove());
  }

  private void ask(CompletableFuture<Integer> answer) {
    if (outbox.isEmpty()) {
      question = answer;
      observer.asked();
    } else {
      game = null;
      answer.complete(outbox.remove());
    }
  }

  private void restart(Transcript transcript) {
    stopAsking();
    confirmed = transcript.events().size();
    jumpTo(transcript);
  }

  /** The match's events are those of the draft, unless somebody resigned meanwhile. */
  private void confirm(List<Event> batch) {
    int end = confirmed + batch.size();
    if (end > events.size() || !events().subList(confirmed, end).equals(batch)) {
      stopAsking();
      if (events.size() > confirmed) {
        jumpTo(transcript().upTo(confirmed));
      }
      append(batch);
    }
    confirmed = end;
  }

  private void append(List<Event> more) {
    Table before = Objects.requireNonNull(table);
    table = before.after(more);
    more.forEach(events::add);
    listeners.forEach(listener -> listener.happened(before, more));
    observer.happened(more);
  }

  private void jumpTo(Transcript other) {
    int differ = Arrays.mismatch(events().toArray(), other.events().toArray());
    origin = other;
    table = other.table();
    events = new EventLog(other.events());
    listeners.forEach(listener -> listener.began(other));
    observer.restarted(other, differ < 0 ? events.size() : differ);
  }
}
