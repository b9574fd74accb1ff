package quint.bots.internal;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.engine.Answered;
import quint.engine.Bot;
import quint.engine.BotFailure;
import quint.engine.BotNote;
import quint.engine.Event;
import quint.engine.PlayerId;
import quint.engine.Rules;
import quint.engine.Strategy;
import quint.engine.Table;
import quint.engine.View;
import quint.engine.internal.Daemons;

/**
 * Runs a player of the user's own on another thread, so that it can be given up on. News waits for
 * the next question, and counts towards its time.
 */
final class GuardedBot implements Bot {
  private static final ExecutorService THREADS =
      Executors.newCachedThreadPool(Daemons.named("bot"));
  private static final int FRAMES_SHOWN = 8;

  /** Ctrl-C may reach a program just before it cancels the game, and that is no crash. */
  private static final long MILLIS_TO_BE_CANCELLED = 200;

  private final String label;
  private final Supplier<Strategy> maker;
  private final Duration limit;
  private List<Consumer<Strategy>> news = new ArrayList<>();

  /** Made anew after a rewind, since the old one may still be thinking. */
  private @Nullable Strategy player;

  private volatile Optional<BotNote> note = Optional.empty();
  private boolean playing = true;

  private record Reply(int answer, Optional<BotNote> note) {}

  GuardedBot(String label, Supplier<Strategy> maker, Duration limit) {
    this.label = label;
    this.maker = maker;
    this.limit = limit;
  }

  @Override
  public void began(Rules rules, PlayerId seat) {
    left();
    playing = true;
    tell(bot -> bot.began(rules, seat));
  }

  @Override
  public void happened(List<Event> events) {
    tell(bot -> bot.happened(events));
  }

  @Override
  public void resume(List<Answered> earlierThisTurn) {
    news.add(own -> own.resume(earlierThisTurn));
  }

  @Override
  public int choose(View view) {
    Reply reply = call(own -> ask(own, view));
    note = reply.note();
    return reply.answer();
  }

  @Override
  public Optional<BotNote> note() {
    return note;
  }

  @Override
  public void ended(Table table) {
    if (playing) {
      tell(bot -> bot.ended(table));
      call(own -> own);
      player = null;
    }
  }

  @Override
  public void left() {
    Strategy own = player;
    player = null;
    playing = false;
    news = new ArrayList<>();
    if (own instanceof Bot bot) {
      bot.left();
    }
  }

  private void tell(Consumer<Bot> item) {
    news.add(
        own -> {
          if (own instanceof Bot bot) {
            item.accept(bot);
          }
        });
  }

  private static Reply ask(Strategy own, View view) {
    int answer = own.choose(view);
    Optional<BotNote> note = own instanceof Bot bot ? bot.note() : Optional.empty();
    int scores = note.map(given -> given.scores().size()).orElse(0);
    if (answer < 0 || answer >= view.answerCount()) {
      throw new BotFault(
          "chose " + answer + ", but the indexes go from 0 to " + (view.answerCount() - 1));
    } else if (scores != 0 && scores != view.answerCount()) {
      throw new BotFault("gave " + scores + " scores for " + view.answerCount() + " answers");
    }
    return new Reply(answer, note);
  }

  @SuppressWarnings("Interruption") // A search stops only when it is interrupted.
  private <T> T call(Function<Strategy, T> question) {
    List<Consumer<Strategy>> unheard = news;
    news = new ArrayList<>();
    AtomicReference<Thread> thinker = new AtomicReference<>();
    Strategy own = player != null ? player : make();
    player = own;
    Future<T> reply =
        THREADS.submit(
            () -> {
              thinker.set(Thread.currentThread());

              unheard.forEach(item -> item.accept(own));
              return question.apply(own);
            });
    try {
      try {
        return reply.get(limit.toMillis(), TimeUnit.MILLISECONDS);
      } catch (TimeoutException late) {
        Thread stuck = thinker.get();
        String advice = own instanceof ProgramBot ? "does it flush its output? " : "";
        throw failure(
            "gave no answer within "
                + limit.toSeconds()
                + " s ("
                + advice
                + "--bot-timeout allows more)",
            stuck == null ? new StackTraceElement[0] : stuck.getStackTrace());
      } catch (ExecutionException failed) {
        Thread.sleep(MILLIS_TO_BE_CANCELLED);
        Throwable cause = Objects.requireNonNull(failed.getCause());
        throw cause instanceof BotFault
            ? failure(String.valueOf(cause.getMessage()), new StackTraceElement[0])
            : failure("threw " + cause, cause.getStackTrace());
      }
    } catch (InterruptedException cancelled) {
      Thread.currentThread().interrupt();
      abandon();
      throw new CancellationException();
    } finally {
      reply.cancel(true);
    }
  }

  private Strategy make() {
    try {
      return maker.get();
    } catch (RuntimeException | LinkageError cause) {
      throw failure("threw " + cause, cause.getStackTrace());
    }
  }

  private BotFailure failure(String what, StackTraceElement[] frames) {
    return new BotFailure(
        label + " " + what,
        abandon()
            .orElseGet(
                () ->
                    Stream.of(frames)
                        .takeWhile(
                            frame -> !frame.getClassName().equals(GuardedBot.class.getName()))
                        .limit(FRAMES_SHOWN)
                        .map(frame -> "  at " + frame)
                        .collect(Collectors.joining("\n"))));
  }

  /** Forgets the player. If it is a program, this stops it and tells what it last wrote. */
  private Optional<String> abandon() {
    Strategy own = player;
    player = null;
    playing = false;
    return own instanceof ProgramBot program ? Optional.of(program.stop()) : Optional.empty();
  }
}
