package quint.web.internal.room;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import quint.ai.Level;
import quint.ai.internal.Judgements;
import quint.effects.Pack;
import quint.engine.BrokenRules;

/**
 * Has the computer players learn a game while the guests are still arriving, so that its first deal
 * needn't stand still for that. It belongs to the table's thread.
 */
final class EarlyLearning {
  private final Executor table;
  private final Runnable changed;
  private @Nullable Pack pack;
  private @Nullable Thread learner;
  private @Nullable Integer percent;

  EarlyLearning(Executor table, Runnable changed) {
    this.table = table;
    this.changed = changed;
  }

  /** How much is done, or null unless the pack is being learned. */
  @Nullable Integer percent() {
    return percent;
  }

  /** Learns the pack as it is now set up, if a computer that may take a seat needs that. */
  void prepareFor(Chairs chairs) {
    Pack wanted = chairs.pack();
    if (wanted.equals(pack)) {
      return;
    }
    stop();
    if (chairs.all().stream()
        .filter(chair -> chair.guest() == 0 && !chair.waitsForAPerson())
        .flatMap(chair -> Level.of(chair.standIn().kind()).stream())
        .anyMatch(level -> Judgements.areUsedBy(level, wanted.rules()))) {
      pack = wanted;
      learner = new Thread(() -> learn(wanted), "quint-early-learning");
      learner.setDaemon(true);
      learner.start();
    }
  }

  void stop() {
    Optional.ofNullable(learner).ifPresent(Thread::interrupt);
    learner = null;
    pack = null;
    percent = null;
  }

  private void learn(Pack wanted) {
    try {
      Judgements.learned(wanted.rules(), rounds -> report(100 * rounds / Judgements.FIRST_ROUNDS));
    } catch (CancellationException stopped) {
      // Nobody waits for it any more.
    } catch (BrokenRules broken) {
      // A computer that needs it tries again in its turn, and the host is told if that fails.
      report(100);
    }
  }

  private void report(int done) {
    Thread reporter = Thread.currentThread();
    table.execute(
        () -> {
          if (reporter.equals(learner)) {
            percent = done < 100 ? done : null;
            changed.run();
          }
        });
  }
}
