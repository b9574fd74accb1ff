package quint.bots.internal;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.ai.Agent;
import quint.engine.Refusal;
import quint.engine.Strategy;

/**
 * A command that the user has given, and its processes. Each plays one seat at a time, game after
 * game.
 */
public final class BotProgram implements Agent, AutoCloseable {
  /**
   * How long it waits for a game's last message to be sent, and then for processes to end by
   * themselves.
   */
  private static final Duration PATIENCE = Duration.ofSeconds(1);

  private final String id;
  private final List<String> words;
  private final Consumer<String> errorOutput;
  private final Deque<BotProcess> idle = new ArrayDeque<>();
  private final Set<BotProcess> lent = new HashSet<>();
  private @Nullable Thread atExit;
  private boolean closed;

  /** Throws {@link Refusal} if it can tell that there is no such program. */
  public BotProgram(String id, List<String> words, Consumer<String> errorOutput) {
    ProcessTree.requireProgram(words.get(0));
    this.id = id;
    this.words = words;
    this.errorOutput = errorOutput;
  }

  @Override
  public String id() {
    return id;
  }

  @Override
  public String description() {
    return "Runs " + String.join(" ", words);
  }

  @Override
  public Strategy strategy(long seed, double effort) {
    return new ProgramBot(this, seed, effort);
  }

  synchronized BotProcess borrow() {
    if (closed) {
      throw new BotFault("has been closed");
    } else if (atExit == null) {
      atExit = new Thread(this::close, "quint-bots");
      Runtime.getRuntime().addShutdownHook(atExit);
    }
    BotProcess process =
        idle.isEmpty()
            ? new BotProcess(words, line -> errorOutput.accept(id + ": " + line))
            : idle.pop();
    lent.add(process);
    return process;
  }

  /** Takes a process back. One that has not been killed serves the next game. */
  synchronized void giveBack(BotProcess process, boolean killed) {
    if (lent.remove(process) && !killed) {
      idle.push(process);
    }
    notifyAll();
  }

  @Override
  public synchronized void close() {
    closed = true;
    boolean interrupted = Thread.interrupted();
    try {
      long end = System.nanoTime() + PATIENCE.toNanos();
      while (!lent.isEmpty() && System.nanoTime() < end) {
        TimeUnit.NANOSECONDS.timedWait(this, end - System.nanoTime());
      }
      idle.forEach(BotProcess::endInput);
      end = System.nanoTime() + PATIENCE.multipliedBy(3).toNanos();
      for (BotProcess process : idle) {
        process.awaitExit(Duration.ofNanos(end - System.nanoTime()));
      }
    } catch (InterruptedException hurried) {
      interrupted = true;
    }
    Stream.concat(idle.stream(), lent.stream()).forEach(BotProcess::kill);
    idle.clear();
    lent.clear();
    forgetAtExit();
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private void forgetAtExit() {
    try {
      if (atExit != null) {
        Runtime.getRuntime().removeShutdownHook(atExit);
      }
    } catch (IllegalStateException alreadyEnding) {
      // The hook finds nothing left to stop.
    }
  }
}
