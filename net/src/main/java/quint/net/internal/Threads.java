package quint.net.internal;

import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * A session's two threads. One only moves bytes, so that heartbeats go on whatever else does. The
 * other runs the match and everything else, one task at a time, so nothing needs a lock.
 */
final class Threads implements Executor {
  private static final ThreadFactory ASIDE = new DefaultThreadFactory("quint-lookup", true);

  private final EventLoopGroup sockets =
      new MultiThreadIoEventLoopGroup(
          1, new DefaultThreadFactory("quint-sockets", true), NioIoHandler.newFactory());
  private final ScheduledThreadPoolExecutor game =
      new ScheduledThreadPoolExecutor(
          1,
          new DefaultThreadFactory("quint-session", true),
          new ThreadPoolExecutor.DiscardPolicy());
  private final Consumer<RuntimeException> onFailure;

  Threads(Consumer<RuntimeException> onFailure) {
    this.onFailure = onFailure;
    game.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    game.setRemoveOnCancelPolicy(true);
  }

  /** Runs what may block for long on a thread of its own, which doesn't delay the exit. */
  static void aside(Runnable task) {
    ASIDE.newThread(task).start();
  }

  EventLoopGroup sockets() {
    return sockets;
  }

  @Override
  public void execute(Runnable task) {
    game.execute(guarded(task));
  }

  Alarm after(Duration delay, Runnable task) {
    Future<?> scheduled = game.schedule(guarded(task), delay.toNanos(), TimeUnit.NANOSECONDS);
    return () -> scheduled.cancel(false);
  }

  /** Runs the tasks that are due, closes every socket, and then runs a last one. */
  void stop(Runnable last) {
    execute(
        () -> {
          // Netty would close the sockets before running the writes that are still queued.
          sockets.submit(() -> {}).awaitUninterruptibly();
          sockets.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
          last.run();
        });
    game.shutdown();
  }

  private Runnable guarded(Runnable task) {
    return () -> {
      try {
        task.run();
      } catch (RuntimeException failure) {
        onFailure.accept(failure);
      }
    };
  }

  /** A task that has yet to run. */
  interface Alarm {
    Alarm NONE = () -> {};

    void cancel();
  }
}
