package quint.engine;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** Runs a strategy on its own thread, so that the match can be rewound or closed meanwhile. */
final class BackgroundSeat implements Seat {
  private final Strategy strategy;
  private final ExecutorService thread;
  private @Nullable List<Answered> toResume;

  BackgroundSeat(Strategy strategy, ExecutorService thread) {
    this.strategy = strategy;
    this.thread = thread;
  }

  /** Resuming can mean thinking, so it waits for the next question and is cancelled with it. */
  @Override
  public void resume(List<Answered> earlierThisTurn) {
    toResume = earlierThisTurn;
  }

  @Override
  @SuppressWarnings({"FutureReturnValueIgnored", "Interruption"}) // The thread is the strategy's.
  public CompletableFuture<Integer> ask(View view) {
    List<Answered> earlier = toResume;
    toResume = null;
    CompletableFuture<Integer> answer = new CompletableFuture<>();
    Future<?> thinking =
        thread.submit(
            () -> {
              try {
                if (earlier != null) {
                  strategy.resume(earlier);
                }
                answer.complete(strategy.choose(view));
              } catch (RuntimeException | Error failure) {
                answer.completeExceptionally(failure);
              }
            });
    answer.whenComplete((index, failure) -> thinking.cancel(answer.isCancelled()));
    return answer;
  }
}
