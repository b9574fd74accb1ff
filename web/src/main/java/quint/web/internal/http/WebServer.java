package quint.web.internal.http;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.http.HttpDecoderConfig;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import quint.engine.internal.Daemons;
import quint.net.internal.transport.CannotListen;
import quint.web.internal.wire.Endpoint;

/**
 * Listens on one address, and bounds the connections. One thread moves bytes, and another prepares
 * files.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for a refused connection to close.
public final class WebServer implements AutoCloseable {

  private static final int LONGEST_HEADERS = 16 << 10;

  /**
   * A page with more than the second number of bytes unsent is skipped, until it is down to the
   * first.
   */
  private static final WriteBufferWaterMark BACKLOG = new WriteBufferWaterMark(32 << 10, 512 << 10);

  private final EventLoopGroup sockets =
      new MultiThreadIoEventLoopGroup(
          1, new DefaultThreadFactory("quint-web", true), NioIoHandler.newFactory());
  private final ExecutorService fileThread =
      Executors.newSingleThreadExecutor(Daemons.named("web-files"));
  private final Admissions admissions = new Admissions(System::nanoTime);
  private final Channel listening;
  private volatile @Nullable Supplier<PageHandler> handlers;

  /** Opens the port. Connections wait until {@link #serve}. */
  public WebServer(InetSocketAddress address) throws CannotListen {
    ChannelFuture bound =
        new ServerBootstrap()
            .group(sockets)
            .channel(NioServerSocketChannel.class)
            .option(ChannelOption.AUTO_READ, false)
            .childOption(ChannelOption.WRITE_BUFFER_WATER_MARK, BACKLOG)
            .childHandler(
                new ChannelInitializer<SocketChannel>() {
                  @Override
                  protected void initChannel(SocketChannel channel) {
                    accept(channel);
                  }
                })
            .bind(address)
            .awaitUninterruptibly();
    listening = bound.channel();
    if (!bound.isSuccess()) {
      close();
      throw CannotListen.at(address, bound.cause());
    }
  }

  public int port() {
    return ((InetSocketAddress) listening.localAddress()).getPort();
  }

  /** Starts to answer. The table is told of its sockets on its own thread. */
  public void serve(Site site, PageFiles files, Endpoint.Listener table, Executor thread) {
    handlers =
        () ->
            new PageHandler(
                site,
                files,
                fileThread,
                channel -> new PageSocket(channel, table, thread),
                System::nanoTime);
    listening.config().setAutoRead(true);
  }

  /** Sends what is queued and can be sent at once, and closes every connection. */
  @Override
  public void close() {
    // Netty would close the sockets before running the writes that are still queued.
    sockets.submit(() -> {}).awaitUninterruptibly();
    sockets.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
    fileThread.shutdown();
  }

  private void accept(SocketChannel channel) {
    InetAddress from = channel.remoteAddress().getAddress();
    if (!admissions.admit(from)) {
      channel.close();
      return;
    }

    channel.closeFuture().addListener(closed -> admissions.release(from));
    channel
        .pipeline()
        .addLast(
            new HttpServerCodec(new HttpDecoderConfig().setMaxHeaderSize(LONGEST_HEADERS)),
            new HttpObjectAggregator(0, true),
            Objects.requireNonNull(handlers).get());
  }
}
