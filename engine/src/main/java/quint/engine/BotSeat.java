package quint.engine;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import quint.engine.internal.ViewFilter;

/** The seat of a {@link Bot}: it asks through a plain seat, and passes on what that seat sees. */
final class BotSeat implements Seat {
  private final Bot bot;
  private final Seat asking;
  private final Executor thread;

  /** The thread is the one on which {@code asking} has the bot choose. */
  BotSeat(Bot bot, Seat asking, Executor thread) {
    this.bot = bot;
    this.thread = thread;
    this.asking = asking;
  }

  @Override
  public CompletableFuture<Integer> ask(View view) {
    return asking.ask(view);
  }

  @Override
  public void resume(List<Answered> earlierThisTurn) {
    asking.resume(earlierThisTurn);
  }

  /** The note on the answer that has just been given. */
  Optional<BotNote> note() {
    return bot.note();
  }

  void leave() {
    thread.execute(bot::left);
  }

  /** Tells the bot what this player sees of a match. */
  Match.Listener informer(PlayerId player, Consumer<Throwable> failed) {
    return new Match.Listener() {
      @Override
      public void began(Transcript game) {
        tell(() -> bot.began(game.rules(), player), failed);
        if (!game.events().isEmpty()) {
          happened(game.start(), game.events());
        }
      }

      @Override
      public void happened(Table before, List<Event> events) {
        List<Event> seen = ViewFilter.hide(events, before.state().copy(), player);
        tell(() -> bot.happened(seen), failed);
      }

      @Override
      public void ended(Transcript game) {
        Table seen = game.table().seenBy(player);
        tell(() -> bot.ended(seen), failed);
      }

      @Override
      public void failed(Throwable failure) {
        leave();
      }
    };
  }

  /** On the match's own thread a failure is thrown at once. From another, it is reported. */
  @SuppressWarnings("FutureReturnValueIgnored") // The callback is all that waits for it.
  private void tell(Runnable news, Consumer<Throwable> failed) {
    CompletableFuture<Void> told = CompletableFuture.runAsync(news, thread);
    if (told.isDone()) {
      told.join();
    } else {
      told.whenComplete((done, failure) -> Optional.ofNullable(failure).ifPresent(failed));
    }
  }
}
