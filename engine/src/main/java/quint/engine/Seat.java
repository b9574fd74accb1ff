package quint.engine;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;

/** Whoever answers one player's prompts: a person, a computer player or a remote peer. */
@FunctionalInterface
public interface Seat {
  /**
   * Asks for the index of an answer to the view's prompt. The match cancels the future if it no
   * longer wants the answer, and stops if the future fails.
   */
  CompletableFuture<Integer> ask(View view);

  /**
   * A game is starting, or has been loaded or rewound. A seat that plans whole turns forgets its
   * plan, and can work it out again from its earlier answers in this turn.
   */
  default void resume(List<Answered> earlierThisTurn) {}

  /** A seat that thinks on the match's own thread. A {@link Bot} is told of the game there too. */
  static Seat of(Strategy strategy) {
    Seat seat =
        new Seat() {
          @Override
          public CompletableFuture<Integer> ask(View view) {
            return CompletableFuture.completedFuture(strategy.choose(view));
          }

          @Override
          public void resume(List<Answered> earlierThisTurn) {
            strategy.resume(earlierThisTurn);
          }
        };
    return strategy instanceof Bot bot ? new BotSeat(bot, seat, Runnable::run) : seat;
  }

  /** A seat that thinks on a single-threaded executor, and is interrupted when cancelled. */
  static Seat of(Strategy strategy, ExecutorService thread) {
    Seat seat = new BackgroundSeat(strategy, thread);
    return strategy instanceof Bot bot ? new BotSeat(bot, seat, thread) : seat;
  }
}
