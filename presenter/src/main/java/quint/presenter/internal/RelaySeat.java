package quint.presenter.internal;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import quint.engine.Seat;
import quint.engine.View;

/**
 * A person's seat, which can pass to another screen or to a stand-in even while it is being asked.
 * It answers on one thread, whichever thread its holder answers on.
 */
final class RelaySeat implements Seat {
  private record Asked(View view, CompletableFuture<Integer> answer) {}

  /** Never answers. */
  static final Seat EMPTY = view -> new CompletableFuture<>();

  private final Executor thread;
  private Seat holder = EMPTY;
  private @Nullable Asked open;
  private CompletableFuture<Integer> relayed = new CompletableFuture<>();

  RelaySeat(Executor thread) {
    this.thread = thread;
  }

  /** Puts any open question to the new holder. What the last one still answers is ignored. */
  void handTo(Seat next) {
    holder = next;
    if (open != null && !open.answer().isDone()) {
      relay(open);
    }
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // The callback only passes a withdrawal on.
  public CompletableFuture<Integer> ask(View view) {
    Asked asked = new Asked(view, new CompletableFuture<>());
    open = asked;
    relay(asked);
    asked.answer().whenComplete((index, withdrawn) -> relayed.cancel(false));
    return asked.answer();
  }

  // The callback hands every outcome to the match, and a question is known by its identity.
  @SuppressWarnings({"FutureReturnValueIgnored", "ReferenceEquality"})
  private void relay(Asked asked) {
    relayed.cancel(false);
    CompletableFuture<Integer> question = holder.ask(asked.view());
    relayed = question;
    question.whenCompleteAsync(
        (index, failure) -> {
          if (question == relayed && failure == null) {
            asked.answer().complete(index);
          } else if (question == relayed) {
            asked.answer().completeExceptionally(failure);
          }
        },
        thread);
  }
}
