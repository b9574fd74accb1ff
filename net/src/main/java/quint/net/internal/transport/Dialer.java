package quint.net.internal.transport;

import io.netty.bootstrap.Bootstrap;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.socket.nio.NioSocketChannel;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.function.Consumer;
import quint.net.internal.discovery.Address;
import quint.net.internal.discovery.BackgroundTasks;
import quint.net.internal.discovery.Network;

/** One attempt to connect to a host, at each address that its name has. */
final class Dialer {
  private final Transport transport;
  private final EventLoopGroup sockets;
  private final Timing timing;
  private final Link.Receiver receiver;
  private final Consumer<Throwable> failed;

  Dialer(
      Transport transport,
      EventLoopGroup sockets,
      Timing timing,
      Link.Receiver receiver,
      Consumer<Throwable> failed) {
    this.transport = transport;
    this.sockets = sockets;
    this.timing = timing;
    this.receiver = receiver;
    this.failed = failed;
  }

  /** Returns at once. A lookup can't be interrupted, so it gets a thread that nobody waits for. */
  void dial(Network network, Address address) {
    BackgroundTasks.run(
        () -> {
          try {
            tryFirst(network.resolve(address.host()), address.port());
          } catch (UnknownHostException unknown) {
            transport.execute(() -> failed.accept(unknown));
          }
        });
  }

  /**
   * The session's thread drops this if the session is over. Going on to the sockets' thread means
   * that the link is in place before a byte can arrive.
   */
  private void tryFirst(List<InetAddress> candidates, int port) {
    transport.execute(() -> sockets.execute(() -> connect(candidates, port)));
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The listener takes the outcome.
  private void connect(List<InetAddress> candidates, int port) {
    ChannelFutureListener onOutcome =
        attempt -> {
          if (attempt.isSuccess()) {
            Link.open(attempt.channel(), transport, timing, receiver);
          } else if (candidates.size() > 1) {
            tryFirst(candidates.subList(1, candidates.size()), port);
          } else {
            transport.execute(() -> failed.accept(attempt.cause()));
          }
        };
    new Bootstrap()
        .group(sockets)
        .channel(NioSocketChannel.class)
        .disableResolver()
        .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, (int) timing.connect().toMillis())
        .handler(new ChannelInboundHandlerAdapter())
        .connect(new InetSocketAddress(candidates.get(0), port))
        .addListener(onOutcome);
  }
}
