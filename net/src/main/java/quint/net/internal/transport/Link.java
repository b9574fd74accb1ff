package quint.net.internal.transport;

import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOption;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.handler.timeout.IdleState;
import io.netty.handler.timeout.IdleStateEvent;
import io.netty.handler.timeout.IdleStateHandler;
import java.io.EOFException;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import quint.engine.BrokenRules;
import quint.net.internal.protocol.Message;
import quint.net.internal.protocol.MessageJson;
import quint.net.internal.protocol.UnreadableMessage;

/**
 * One TCP connection, as messages on the session's thread. It keeps the heartbeat, and drops itself
 * if the other end is silent, sends junk, floods it or stops reading.
 */
@SuppressWarnings("FutureReturnValueIgnored") // However a write or a close fails, the link closes.
public final class Link extends SimpleChannelInboundHandler<byte[]> {
  private static final Logger LOG = LoggerFactory.getLogger(Link.class);
  private static final int IDLE_MESSAGES_A_SECOND = 100;
  private static final int BACKLOG_BYTES = 256 << 10;
  private static final int MIN_MESSAGE_COST = 1 << 10;
  private static final int UNSENT_BYTES = 2 * FrameDecoder.PEER_LIMIT;

  private final Channel channel;
  private final Transport transport;
  private final FrameDecoder frames = new FrameDecoder();
  private final AtomicInteger backlog = new AtomicInteger();
  private final RateLimit messages = new RateLimit(IDLE_MESSAGES_A_SECOND);
  private final RateLimit pings = new RateLimit(IDLE_MESSAGES_A_SECOND);
  private final Transport.Alarm handshake;
  private Receiver receiver;
  private volatile boolean accepted;
  private boolean broken;
  private boolean closed;

  /** Called on the session's thread. */
  public interface Receiver {
    /** The first call. */
    default void connected(Link link) {}

    void received(Link link, Message message);

    /** The last call, unless this side has closed the link itself. */
    void dropped(Link link, Throwable cause);
  }

  private Link(Channel channel, Transport transport, Timing timing, Receiver receiver) {
    this.channel = channel;
    this.transport = transport;
    this.receiver = receiver;
    this.handshake = transport.after(timing.handshake(), () -> drop(new Silence()));
  }

  /** Makes a link of a new connection. Call it on the channel's thread, before a byte is read. */
  public static void open(Channel channel, Transport transport, Timing timing, Receiver receiver) {
    Link link = new Link(channel, transport, timing, receiver);
    channel.config().setOption(ChannelOption.TCP_NODELAY, true);
    channel.config().setWriteBufferWaterMark(new WriteBufferWaterMark(0, UNSENT_BYTES));
    // Ahead of the frames, so that a long message that trickles in counts as a sign of life.
    IdleStateHandler heartbeat =
        new IdleStateHandler(
            timing.silence().toNanos(), timing.heartbeat().toNanos(), 0, TimeUnit.NANOSECONDS);
    channel.pipeline().addLast(heartbeat, link.frames, link);
    transport.execute(() -> receiver.connected(link));
  }

  /** Ends the handshake, and lets large messages in. None is sent except in reply to a sync. */
  public void accept(Receiver peer) {
    handshake.cancel();
    frames.raiseLimit();
    receiver = peer;
    accepted = true;
  }

  /** The game has moved on, so the messages so far were no flood. */
  public void progressed() {
    messages.reset();
  }

  public void send(Message message) {
    byte[] body = MessageJson.write(message);
    if (body.length > FrameDecoder.PEER_LIMIT) {
      throw new BrokenRules("the game is too large to send: a message may have at most 16 MB");
    }
    if (channel.isWritable()) {
      channel
          .writeAndFlush(FrameDecoder.frame(body))
          .addListener(ChannelFutureListener.CLOSE_ON_FAILURE);
    } else {
      channel.close();
    }
  }

  /** Closes the link once the messages already sent are written. Nothing more is received. */
  public void close() {
    closed = true;
    handshake.cancel();
    channel.close();
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, byte[] frame) {
    if (broken) {
      return;
    }
    Message message = MessageJson.read(frame);
    if (message instanceof Message.Ping) {
      // Counted here: they would pile up behind a busy session, and then look like a flood.
      if (!pings.tryAcquire()) {
        fail(flood());
      }
      return;
    }
    int cost = Math.max(frame.length, MIN_MESSAGE_COST);
    backlog.addAndGet(cost);
    updateAutoRead();
    transport.execute(
        () -> {
          if (backlog.getAndAdd(-cost) > BACKLOG_BYTES && channel.isOpen()) {
            channel.eventLoop().execute(this::updateAutoRead);
          }
          deliver(message);
        });
  }

  /** Leaves bytes in the socket while the session's thread is behind. */
  private void updateAutoRead() {
    channel.config().setAutoRead(!broken && backlog.get() <= BACKLOG_BYTES);
  }

  private void deliver(Message message) {
    if (closed) {
      return;
    }
    if (messages.tryAcquire()) {
      receiver.received(this, message);
    } else {
      drop(flood());
    }
  }

  private static IOException flood() {
    return new IOException("over the limit of " + IDLE_MESSAGES_A_SECOND + " messages a second");
  }

  @Override
  public void userEventTriggered(ChannelHandlerContext context, Object event) {
    if (event instanceof IdleStateEvent idle && accepted) {
      if (idle.state() == IdleState.WRITER_IDLE) {
        send(new Message.Ping());
      } else if (channel.config().isAutoRead()) {
        fail(new Silence());
      }
    }
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    fail(cause.getCause() instanceof UnreadableMessage wrapped ? wrapped : cause);
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    fail(new EOFException("the connection was closed"));
  }

  private void fail(Throwable cause) {
    if (!broken) {
      broken = true;
      updateAutoRead();
      transport.execute(() -> drop(cause));
    }
  }

  private void drop(Throwable cause) {
    if (!closed) {
      LOG.debug("Dropped {}: {}", channel.remoteAddress(), cause.toString());
      if (cause instanceof UnreadableMessage unreadable) {
        send(unreadable.refusal());
      }
      close();
      receiver.dropped(this, cause);
    }
  }

  /** The other end kept silent for too long. */
  public static final class Silence extends IOException {
    private static final long serialVersionUID = 1L;
  }
}
