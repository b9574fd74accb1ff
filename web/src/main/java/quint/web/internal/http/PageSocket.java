package quint.web.internal.http;

import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketServerHandshaker13;
import io.netty.handler.timeout.IdleStateEvent;
import io.netty.handler.timeout.IdleStateHandler;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import quint.net.internal.transport.RateLimit;
import quint.web.internal.wire.ByeReason;
import quint.web.internal.wire.Endpoint;
import quint.web.internal.wire.Packet;
import quint.web.internal.wire.Request;
import quint.web.internal.wire.Update;
import quint.web.internal.wire.WireJson;

/**
 * A page's WebSocket. It holds the page to the limits on size, rate and silence, and never lets it
 * hold up the table.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A write that fails closes its connection.
final class PageSocket extends SimpleChannelInboundHandler<WebSocketFrame> implements Endpoint {
  private static final Logger LOG = LoggerFactory.getLogger(PageSocket.class);
  private static final int LONGEST_MESSAGE = 4096;
  private static final int MESSAGES_A_SECOND = 100;
  private static final int SECONDS_TO_JOIN = 10;

  /** A page is pinged after this long a silence, and cut off after twice as long. */
  private static final int SILENT_SECONDS = 15;

  private final Channel channel;
  private final String address;
  private final Endpoint.Listener table;
  private final Executor thread;
  private final RateLimit messages;
  private boolean joining = true;

  /** Whether an update has been skipped. It belongs to the table's thread. */
  private boolean behind;

  PageSocket(Channel channel, Endpoint.Listener table, Executor thread) {
    this.channel = channel;
    this.messages = new RateLimit(MESSAGES_A_SECOND, channel.eventLoop().ticker()::nanoTime);
    this.address = ((InetSocketAddress) channel.remoteAddress()).getAddress().getHostAddress();
    this.table = table;
    this.thread = thread;
  }

  /** Accepts a handshake, and takes the connection over. */
  void replace(ChannelHandler http, FullHttpRequest handshake) {
    new WebSocketServerHandshaker13("", null, false, LONGEST_MESSAGE).handshake(channel, handshake);
    channel
        .pipeline()
        .remove(http)
        .addLast(
            new WebSocketFrameAggregator(LONGEST_MESSAGE),
            new IdleStateHandler(SILENT_SECONDS, 0, 0),
            this);
  }

  @Override
  public void handlerAdded(ChannelHandlerContext context) {
    context
        .executor()
        .schedule(
            () -> {
              if (joining) {
                channel.close();
              }
            },
            SECONDS_TO_JOIN,
            TimeUnit.SECONDS);
  }

  @Override
  public String address() {
    return address;
  }

  @Override
  public void send(List<Packet> packets) {
    for (Packet packet : packets) {
      behind |= !channel.isWritable();
      if (!behind) {
        channel.write(
            new TextWebSocketFrame(Unpooled.wrappedBuffer(packet.json())), channel.voidPromise());
      }
      if (packet.update() instanceof Update.Bye) {
        close(WebSocketCloseStatus.NORMAL_CLOSURE);
      }
    }
    channel.flush();
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, WebSocketFrame frame) {
    if (!channel.isActive()) {
      return;
    } else if (!messages.tryAcquire()) {
      close(WebSocketCloseStatus.POLICY_VIOLATION);
    } else if (frame instanceof CloseWebSocketFrame) {
      close(WebSocketCloseStatus.NORMAL_CLOSURE);
    } else if (frame instanceof PingWebSocketFrame && channel.isWritable()) {
      context.writeAndFlush(new PongWebSocketFrame(frame.content().retain()));
    } else if (!(frame instanceof PingWebSocketFrame || frame instanceof PongWebSocketFrame)) {
      read(frame instanceof TextWebSocketFrame text ? text.text() : "");
    }
  }

  @Override
  public void channelWritabilityChanged(ChannelHandlerContext context) {
    thread.execute(
        () -> {
          if (behind && channel.isWritable()) {
            behind = false;
            table.caughtUp(this);
          }
        });
  }

  @Override
  public void userEventTriggered(ChannelHandlerContext context, Object event) {
    if (event instanceof IdleStateEvent silence && silence.isFirst()) {
      context.writeAndFlush(new PingWebSocketFrame());
    } else if (event instanceof IdleStateEvent) {
      context.close();
    }
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    thread.execute(() -> table.closed(this));
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    LOG.debug("A page's socket has failed", cause);
    context.close();
  }

  /** The first request must be a join, and no other may be. */
  private void read(String message) {
    Request request = WireJson.read(message).orElse(null);
    if (request == null || (request instanceof Request.Join) != joining) {
      thread.execute(() -> send(ByeReason.BAD_MESSAGE.bye()));
    } else {
      joining = false;
      thread.execute(() -> table.received(this, request));
    }
  }

  /**
   * It doesn't wait for the frame to go out, which a page that has stopped reading could prevent.
   */
  private void close(WebSocketCloseStatus status) {
    channel.writeAndFlush(new CloseWebSocketFrame(status));
    channel.close();
  }
}
