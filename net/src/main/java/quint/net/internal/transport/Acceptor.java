package quint.net.internal.transport;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import java.net.InetSocketAddress;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** A host's listening socket, which makes a link of each connection. */
final class Acceptor extends ChannelInitializer<Channel> {
  private static final int MAX_UNHEARD = 64;

  private final Transport transport;
  private final Timing timing;
  private final Supplier<Link.Receiver> receivers;

  /** Bounds the connections that the session's thread has yet to hear of. */
  private final Semaphore arrivals = new Semaphore(MAX_UNHEARD);

  Acceptor(Transport transport, Timing timing, Supplier<Link.Receiver> receivers) {
    this.transport = transport;
    this.timing = timing;
    this.receivers = receivers;
  }

  /** The socket lets nobody in until it is set to read. */
  Channel bind(EventLoopGroup sockets, InetSocketAddress address) throws CannotListen {
    ChannelFuture bound =
        new ServerBootstrap()
            .group(sockets)
            .channel(NioServerSocketChannel.class)
            .option(ChannelOption.AUTO_READ, false)
            .childHandler(this)
            .bind(address)
            .awaitUninterruptibly();
    if (!bound.isSuccess()) {
      throw CannotListen.at(address, bound.cause());
    }
    return bound.channel();
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for a stranger to be gone.
  protected void initChannel(Channel channel) {
    if (arrivals.tryAcquire()) {
      Link.open(channel, transport, timing, receivers.get());
      transport.execute(arrivals::release);
    } else {
      channel.close();
    }
  }
}
