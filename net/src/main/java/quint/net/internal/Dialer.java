package quint.net.internal;

import io.netty.bootstrap.Bootstrap;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOption;
import io.netty.channel.socket.nio.NioSocketChannel;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Opens a connection to a host, trying each address that its name has. */
final class Dialer {
  private final Peer peer;
  private final Address address;
  private final Supplier<Call> calls;
  private final Consumer<Farewell> unreachable;

  /** Whoever speaks on a new connection. */
  interface Call extends Link.Receiver {
    void connected(Link link);
  }

  Dialer(Peer peer, Address address, Supplier<Call> calls, Consumer<Farewell> unreachable) {
    this.peer = peer;
    this.address = address;
    this.calls = calls;
    this.unreachable = unreachable;
  }

  /** Returns at once. A lookup can't be interrupted, so it gets a thread that nobody waits for. */
  void dial() {
    Threads threads = peer.threads();
    Threads.aside(
        () -> {
          try {
            List<InetAddress> found = peer.machine().network().resolve(address.host());
            threads.execute(() -> connect(found));
          } catch (UnknownHostException unknown) {
            threads.execute(() -> unreachable.accept(Excuses.unknownName(address)));
          }
        });
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The listener takes the outcome.
  private void connect(List<InetAddress> candidates) {
    Threads threads = peer.threads();
    Timing timing = peer.machine().timing();
    Call call = calls.get();
    ChannelFutureListener onOutcome =
        attempt -> {
          if (attempt.isSuccess()) {
            Link link = new Link(attempt.channel(), threads, timing, call);
            threads.execute(() -> call.connected(link));
          } else if (candidates.size() > 1) {
            threads.execute(() -> connect(candidates.subList(1, candidates.size())));
          } else {
            threads.execute(
                () -> unreachable.accept(Excuses.unreachable(address, attempt.cause())));
          }
        };
    // Starting on the sockets' thread means that the link is in place before a byte can arrive.
    threads
        .sockets()
        .execute(
            () ->
                new Bootstrap()
                    .group(threads.sockets())
                    .channel(NioSocketChannel.class)
                    .disableResolver()
                    .option(
                        ChannelOption.CONNECT_TIMEOUT_MILLIS, (int) timing.silence().toMillis() / 2)
                    .handler(new ChannelInboundHandlerAdapter())
                    .connect(new InetSocketAddress(candidates.get(0), address.port()))
                    .addListener(onOutcome));
  }
}
