package quint.net.internal.transport;

import io.netty.bootstrap.Bootstrap;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import quint.net.internal.discovery.Address;
import quint.net.internal.discovery.BackgroundTasks;
import quint.net.internal.discovery.Network;

/** Real sockets. A second thread only moves bytes, so that heartbeats go on whatever else does. */
public final class TcpTransport implements Transport {
  private static final int MAX_UNSEEN_CONNECTIONS = 64;

  private final EventLoopGroup sockets =
      new MultiThreadIoEventLoopGroup(
          1, new DefaultThreadFactory("quint-sockets", true), NioIoHandler.newFactory());
  private final ScheduledThreadPoolExecutor session =
      new ScheduledThreadPoolExecutor(
          1,
          new DefaultThreadFactory("quint-session", true),
          new ThreadPoolExecutor.DiscardPolicy());
  private final List<Channel> listening = new CopyOnWriteArrayList<>();

  /** Bounds the connections that the session's thread has yet to hear of. */
  private final Semaphore arrivals = new Semaphore(MAX_UNSEEN_CONNECTIONS);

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
    ChannelFuture bound =
        new ServerBootstrap()
            .group(sockets)
            .channel(NioServerSocketChannel.class)
            .option(ChannelOption.AUTO_READ, false)
            .childHandler(
                new ChannelInitializer<>() {
                  @Override
                  protected void initChannel(Channel channel) {
                    accept(channel, receivers);
                  }
                })
            .bind(address)
            .awaitUninterruptibly();
    if (!bound.isSuccess()) {
      throw CannotListen.at(address, bound.cause());
    }
    Channel socket = bound.channel();
    listening.add(socket);
    int port = ((InetSocketAddress) socket.localAddress()).getPort();
    return new Port(
        new InetSocketAddress(address.getAddress(), port), () -> socket.config().setAutoRead(true));
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for a refused connection to close.
  private void accept(Channel channel, Supplier<Link.Receiver> receivers) {
    if (arrivals.tryAcquire()) {
      Link.open(channel, this, timing, receivers.get());
      execute(arrivals::release);
    } else {
      channel.close();
    }
  }

  /** A lookup can't be interrupted, so it gets a thread that nobody waits for. */
  @Override
  public void dial(Address address, Link.Receiver receiver, Consumer<Throwable> failed) {
    BackgroundTasks.run(
        () -> {
          try {
            connect(network.resolve(address.host()), address.port(), receiver, failed);
          } catch (UnknownHostException unknown) {
            execute(() -> failed.accept(unknown));
          }
        });
  }

  /** Tries each of a name's addresses in turn. */
  @SuppressWarnings("FutureReturnValueIgnored") // The listener takes the outcome.
  private void connect(
      List<InetAddress> hosts, int port, Link.Receiver receiver, Consumer<Throwable> failed) {
    ChannelFutureListener onOutcome =
        attempt -> {
          if (attempt.isSuccess()) {
            Link.open(attempt.channel(), this, timing, receiver);
          } else if (hosts.size() > 1) {
            connect(hosts.subList(1, hosts.size()), port, receiver, failed);
          } else {
            execute(() -> failed.accept(attempt.cause()));
          }
        };
    Bootstrap client =
        new Bootstrap()
            .group(sockets)
            .channel(NioSocketChannel.class)
            .disableResolver()
            .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, (int) timing.connect().toMillis())
            .handler(new ChannelInboundHandlerAdapter())
            .remoteAddress(hosts.get(0), port);
    // The session's thread drops the attempt if the session is over. Connecting on the sockets'
    // thread puts the link in place before a byte can arrive.
    execute(() -> sockets.execute(() -> client.connect().addListener(onOutcome)));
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
