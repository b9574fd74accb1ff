package quint.ai.internal;

import java.util.concurrent.CancellationException;

/** How long work notices that it is no longer wanted. */
final class Interruptions {
  private Interruptions() {}

  /** The caller is the thread that wants the work, which may be shared out among others. */
  static void check(Thread caller) {
    if (caller.isInterrupted()) {
      throw new CancellationException("the thinking was interrupted");
    }
  }
}
