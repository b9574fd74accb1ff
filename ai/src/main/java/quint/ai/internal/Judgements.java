package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import quint.ai.Level;
import quint.ai.internal.judgement.Features;
import quint.ai.internal.judgement.Judgement;
import quint.ai.internal.judgement.Learned;
import quint.engine.Rules;
import quint.engine.internal.program.Schooling;

/**
 * Finds the judgement that goes with some rules. It is the pack's own file if that fits them, and
 * otherwise what a short training gives, starting from any file that there is. Either way it
 * follows from the pack alone, so keeping it anywhere only saves time. Thread-safe.
 */
public final class Judgements {
  /** The length of that short training. */
  public static final int FIRST_ROUNDS = 10;

  private static final int MOST_REMEMBERED = 64;
  private static volatile @Nullable Keeper keeper;
  private static final Map<Rules, Judgement> BY_RULES =
      Collections.synchronizedMap(new WeakHashMap<>());
  private static final Map<String, Slot> BY_KEY =
      new LinkedHashMap<>() {
        @Override
        protected boolean removeEldestEntry(Map.Entry<String, Slot> eldest) {
          return size() > MOST_REMEMBERED;
        }
      };

  /** What has been learned for one {@link #key}. Whoever is learning it holds the lock. */
  private static final class Slot {
    final Lock lock = new ReentrantLock();
    volatile @Nullable Learned learned;
  }

  /**
   * Where short trainings are kept from run to run, and who is told of them. Any thread may call
   * it.
   */
  public interface Keeper {
    /** What has been kept under a key, if it is whole. */
    Optional<Learned> find(String key);

    void keep(String key, Learned learned);

    /** Tells the user something, in whole sentences. */
    void notice(String text);
  }

  private Judgements() {}

  /** Sets the keeper of this process. A program that sets none learns afresh, in silence. */
  public static void keepWith(Keeper one) {
    keeper = one;
  }

  /** Whether a level plays these rules by what has been learned. */
  public static boolean areUsedBy(Level level, Rules rules) {
    return level.searches()
        || (level != Level.RANDOM && !INTERNALS.program(rules).code().goal().hasDistance());
  }

  static Judgement of(Rules rules) {
    Judgement judgement = BY_RULES.get(rules);
    if (judgement == null) {
      judgement = new Judgement(new Features(rules.components()), learned(rules, round -> {}));
      BY_RULES.put(rules, judgement);
    }
    return judgement;
  }

  /**
   * What the computer players go by, which is learned now if need be. An interrupt cancels that.
   *
   * @param progress is told how many of the {@link #FIRST_ROUNDS} are done
   */
  public static Learned learned(Rules rules, IntConsumer progress) {
    Slot slot = slot(rules);
    try {
      slot.lock.lockInterruptibly();
    } catch (InterruptedException stop) {
      Thread.currentThread().interrupt();
      Interruptions.check(Thread.currentThread());
    }
    try {
      Learned learned = slot.learned == null ? foundOrTrained(rules, progress) : slot.learned;
      slot.learned = learned;
      return learned;
    } finally {
      slot.lock.unlock();
    }
  }

  private static Learned foundOrTrained(Rules rules, IntConsumer progress) {
    PackLearning file = PackLearning.of(rules);
    Keeper told = keeper;
    if (file.current().isPresent()) {
      return file.current().get();
    } else if (told == null) {
      return train(rules, file, progress);
    }
    String name = schooling(rules).name();
    file.damage()
        .ifPresent(
            why ->
                told.notice(
                    "The "
                        + Schooling.FILE
                        + " of "
                        + name
                        + " is ignored, since "
                        + why
                        + ". `quint train` writes a new one."));
    Optional<Learned> kept =
        told.find(key(rules))
            .filter(
                found ->
                    found.rules().equals(schooling(rules).fingerprint())
                        && found.rounds() == FIRST_ROUNDS);
    if (kept.isPresent()) {
      return kept.get();
    }
    told.notice(
        "The computer players are learning "
            + name
            + (file.whole().isPresent() ? " again, since its rules or options have changed" : "")
            + ". That takes some seconds, once.");
    Learned learned = train(rules, file, progress);
    told.keep(key(rules), learned);
    return learned;
  }

  private static Learned train(Rules rules, PackLearning file, IntConsumer progress) {
    progress.accept(0);
    Trainer trainer = new Trainer(rules);
    Learned learned = file.start(0);
    while (learned.rounds() < FIRST_ROUNDS) {
      learned = trainer.round(learned);
      progress.accept(learned.rounds());
    }
    return learned;
  }

  /** A name for all that the judgement of these rules follows from. */
  private static String key(Rules rules) {
    Schooling schooling = schooling(rules);
    return schooling.fingerprint()
        + "-"
        + Integer.toHexString(Objects.hashCode(schooling.learned()));
  }

  private static synchronized Slot slot(Rules rules) {
    return BY_KEY.computeIfAbsent(key(rules), first -> new Slot());
  }

  private static Schooling schooling(Rules rules) {
    return INTERNALS.program(rules).code().schooling();
  }
}
