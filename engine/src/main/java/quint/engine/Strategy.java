package quint.engine;

import java.util.List;
import java.util.concurrent.CancellationException;

/** A way of answering prompts at once, such as a computer player. Used by one thread at a time. */
@FunctionalInterface
public interface Strategy {
  /**
   * The index of an answer to the view's prompt. One that takes long should throw {@link
   * CancellationException} when its thread is interrupted.
   */
  int choose(View view);

  /** See {@link Seat#resume}. */
  default void resume(List<Answered> earlierThisTurn) {}
}
