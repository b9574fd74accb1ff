package quint.bench.fuzz;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import java.net.ConnectException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import quint.net.internal.discovery.Address;
import quint.net.internal.transport.Link;
import quint.net.internal.transport.Timing;
import quint.net.internal.transport.Transport;

/**
 * Joins two sessions inside one thread, with no socket and no clock. Nothing happens unless the
 * fuzzer says so, which makes every run repeatable.
 */
final class WireCable {
  static final Timing TIMING = Timing.waiting(Duration.ofMinutes(1));

  final End host = new End();
  final End guest = new End();

  private final Queue<Runnable> tasks = new ArrayDeque<>();
  private final List<Timer> timers = new ArrayList<>();
  private final Consumer<Throwable> failures;

  private record Timer(Duration delay, Runnable task) {}

  /** {@code failures} sees whatever a session's task throws, before the session does. */
  WireCable(Consumer<Throwable> failures) {
    this.failures = failures;
  }

  /** Runs both sessions until neither has anything to do. */
  void settle() {
    while (!tasks.isEmpty()) {
      tasks.remove().run();
    }
  }

  /** Sets off every timer that was set for at most this long. */
  void pass(Duration time) {
    for (Timer timer : List.copyOf(timers)) {
      if (timer.delay().compareTo(time) <= 0 && timers.remove(timer)) {
        timer.task().run();
        settle();
      }
    }
  }

  /** Breaks the connection, and loses what was on its way. */
  void cut() {
    host.channel.finishAndReleaseAll();
    guest.channel.finishAndReleaseAll();
    settle();
  }

  /** One session's transport. */
  final class End implements Transport {
    private EmbeddedChannel channel = new EmbeddedChannel();
    private Consumer<Throwable> onFailure = failure -> {};
    private @Nullable Supplier<Link.Receiver> receivers;
    private boolean stopped;

    /** The next frame that this end has sent, or no bytes. */
    byte[] take() {
      ByteBuf frame = channel.readOutbound();
      return frame == null ? new byte[0] : ByteBufUtil.getBytes(frame);
    }

    void give(byte[] bytes) {
      if (channel.isOpen()) {
        channel.writeInbound(Unpooled.wrappedBuffer(bytes));
      }
      settle();
    }

    boolean isOpen() {
      return channel.isOpen();
    }

    @Override
    public void onFailure(Consumer<Throwable> handler) {
      onFailure = failures.andThen(handler);
    }

    @Override
    public void execute(Runnable task) {
      if (!stopped) {
        tasks.add(
            () -> {
              try {
                task.run();
              } catch (RuntimeException failure) {
                onFailure.accept(failure);
              }
            });
      }
    }

    @Override
    public Alarm after(Duration delay, Runnable task) {
      Timer timer = new Timer(delay, () -> execute(task));
      timers.add(timer);
      return () -> timers.remove(timer);
    }

    @Override
    public Port listen(InetSocketAddress address, Supplier<Link.Receiver> newcomers) {
      return new Port(address, () -> receivers = newcomers);
    }

    @Override
    public void dial(Address address, Link.Receiver receiver, Consumer<Throwable> failed) {
      if (host.stopped || host.receivers == null) {
        execute(() -> failed.accept(new ConnectException()));
      } else {
        host.connect(host.receivers.get());
        connect(receiver);
      }
    }

    @Override
    public void stop(Runnable last) {
      execute(last);
      stopped = true;
      var unused = channel.close();
    }

    private void connect(Link.Receiver receiver) {
      channel.finishAndReleaseAll();
      channel = new EmbeddedChannel();
      channel.freezeTime();
      Link.open(channel, this, TIMING, receiver);
    }
  }
}
