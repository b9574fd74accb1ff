package quint.net.internal.transport;

import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import quint.net.internal.discovery.Address;

/**
 * A session's thread, its timers and its connections. The thread runs one task at a time, the match
 * included, so nothing in a session needs a lock.
 */
public interface Transport extends Executor {
  /** Says what to do with whatever a task throws. Call it before all else. */
  void onFailure(Consumer<Throwable> handler);

  Alarm after(Duration delay, Runnable task);

  /** Takes a port, on the caller's thread. Each connection to it gets a receiver of its own. */
  Port listen(InetSocketAddress address, Supplier<Link.Receiver> receivers) throws CannotListen;

  /** Returns at once. Either the receiver is connected later, or {@code failed} is told why not. */
  void dial(Address address, Link.Receiver receiver, Consumer<Throwable> failed);

  /** Runs the tasks that are due, closes every socket, and then runs a last task. */
  void stop(Runnable last);

  /** A task that has yet to run. */
  interface Alarm {
    Alarm NONE = () -> {};

    void cancel();
  }

  /** A listening socket, which lets nobody in until {@code open} has been run. */
  record Port(InetSocketAddress address, Runnable open) {}
}
