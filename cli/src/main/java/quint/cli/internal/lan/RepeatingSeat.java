package quint.cli.internal.lan;

import java.util.concurrent.CompletableFuture;
import quint.engine.Seat;
import quint.engine.View;

/** A seat whose open question can be put again, after other news has scrolled it away. */
final class RepeatingSeat implements Seat {
  private final Seat seat;
  private CompletableFuture<Integer> reply = CompletableFuture.completedFuture(0);
  private Runnable again = () -> {};

  RepeatingSeat(Seat seat) {
    this.seat = seat;
  }

  @Override
  public CompletableFuture<Integer> ask(View view) {
    CompletableFuture<Integer> answer = new CompletableFuture<>();
    again = () -> relay(view, answer);
    again.run();
    return answer;
  }

  /** Call it on the match's thread. */
  void askAgain() {
    if (!reply.isDone() && reply.cancel(false)) {
      again.run();
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Neither callback can fail.
  private void relay(View view, CompletableFuture<Integer> answer) {
    CompletableFuture<Integer> asked = seat.ask(view);
    reply = asked;
    asked.thenAccept(answer::complete);
    answer.whenComplete((index, withdrawn) -> asked.cancel(false));
  }
}
