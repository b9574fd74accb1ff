package quint.net.internal.transport;

import io.netty.channel.Channel;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import quint.net.internal.discovery.Address;
import quint.net.internal.discovery.Network;

/** Real sockets. A second thread only moves bytes, so that heartbeats go on whatever else does. */
public final class TcpTransport implements Transport {
  private final EventLoopGroup sockets =
      new MultiThreadIoEventLoopGroup(
          1, new DefaultThreadFactory("quint-sockets", true), NioIoHandler.newFactory());
  private final ScheduledThreadPoolExecutor session =
      new ScheduledThreadPoolExecutor(
          1,
          new DefaultThreadFactory("quint-session", true),
          new ThreadPoolExecutor.DiscardPolicy());
  private final List<Channel> listening = new CopyOnWriteArrayList<>();
  private final Network network;
  private final Timing timing;
  private Consumer<Throwable> onFailure = failure -> {};

  public TcpTransport(Network network, Timing timing) {
    this.network = network;
    this.timing = timing;
    session.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    session.setRemoveOnCancelPolicy(true);
  }

  @Override
  public void onFailure(Consumer<Throwable> handler) {
    onFailure = handler;
  }

  @Override
  public void execute(Runnable task) {
    session.execute(guarded(task));
  }

  @Override
  public Alarm after(Duration delay, Runnable task) {
    Future<?> scheduled = session.schedule(guarded(task), delay.toNanos(), TimeUnit.NANOSECONDS);
    return () -> scheduled.cancel(false);
  }

  @Override
  public Port listen(InetSocketAddress address, Supplier<Link.Receiver> receivers)
      throws CannotListen {
    Channel socket = new Acceptor(this, timing, receivers).bind(sockets, address);
    listening.add(socket);
    int port = ((InetSocketAddress) socket.localAddress()).getPort();
    return new Port(
        new InetSocketAddress(address.getAddress(), port), () -> socket.config().setAutoRead(true));
  }

  @Override
  public void dial(Address address, Link.Receiver receiver, Consumer<Throwable> failed) {
    new Dialer(this, sockets, timing, receiver, failed).dial(network, address);
  }

  @Override
  public void stop(Runnable last) {
    execute(
        () -> {
          listening.forEach(socket -> socket.close().awaitUninterruptibly());
          // Netty would close the sockets before running the writes that are still queued.
          sockets.submit(() -> {}).awaitUninterruptibly();
          sockets.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
          last.run();
        });
    session.shutdown();
  }

  /** The executor would swallow even an {@link Error}, and leave both players waiting. */
  private Runnable guarded(Runnable task) {
    return () -> {
      try {
        task.run();
      } catch (RuntimeException | Error failure) {
        onFailure.accept(failure);
      }
    };
  }
}
