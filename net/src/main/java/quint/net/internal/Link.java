package quint.net.internal;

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

/**
 * One TCP connection, as messages on the session's thread. It keeps the heartbeat, and drops itself
 * if the other end is silent, sends junk, floods it or stops reading.
 */
@SuppressWarnings("FutureReturnValueIgnored") // However a write or a close fails, the link closes.
final class Link extends SimpleChannelInboundHandler<byte[]> {
  private static final Logger LOG = LoggerFactory.getLogger(Link.class);
  private static final int IDLE_MESSAGES_A_SECOND = 100;
  private static final int BACKLOG_BYTES = 256 << 10;
  private static final int LEAST_COST = 1 << 10;
  private static final int UNSENT_BYTES = 2 * Frames.PEER_LIMIT;

  private final Channel channel;
  private final Threads threads;
  private final Frames frames = new Frames();
  private final AtomicInteger backlog = new AtomicInteger();
  private final Allowance chatter = new Allowance(IDLE_MESSAGES_A_SECOND);
  private final Threads.Alarm handshake;
  private Receiver receiver;
  private volatile boolean accepted;
  private boolean spoiled;
  private boolean closed;

  /** Called on the session's thread. */
  interface Receiver {
    void received(Link link, Message message);

    /** The last call, unless this side has closed the link itself. */
    void dropped(Link link, Exception cause);
  }

  Link(Channel channel, Threads threads, Timing timing, Receiver receiver) {
    this.channel = channel;
    this.threads = threads;
    this.receiver = receiver;
    this.handshake = threads.after(timing.silence(), () -> drop(new Silence()));
    channel.config().setOption(ChannelOption.TCP_NODELAY, true);
    channel.config().setWriteBufferWaterMark(new WriteBufferWaterMark(0, UNSENT_BYTES));
    // Ahead of the frames, so that a long message that trickles in counts as a sign of life.
    IdleStateHandler pulse =
        new IdleStateHandler(
            timing.silence().toNanos(), timing.heartbeat().toNanos(), 0, TimeUnit.NANOSECONDS);
    channel.pipeline().addLast(pulse, frames, this);
  }

  /** Lets large messages in. A guest must do so before the welcome, since the pack follows it. */
  void raiseLimit() {
    frames.raiseLimit();
  }

  /** Ends the handshake. */
  void accept(Receiver peer) {
    handshake.cancel();
    raiseLimit();
    receiver = peer;
    accepted = true;
  }

  /** The game has moved on, so the messages so far were no flood. */
  void progressed() {
    chatter.renew();
  }

  void send(Message message) {
    byte[] body = Wire.write(message);
    if (body.length > Frames.PEER_LIMIT) {
      throw new BrokenRules("the game is too large to send: a message may have at most 16 MB");
    }
    if (channel.isWritable()) {
      channel.writeAndFlush(Frames.frame(body)).addListener(ChannelFutureListener.CLOSE_ON_FAILURE);
    } else {
      channel.close();
    }
  }

  /** Closes the link behind what has been sent. Nothing more is received. */
  void close() {
    closed = true;
    handshake.cancel();
    channel.close();
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, byte[] frame) {
    if (spoiled) {
      return;
    }
    Message message = Wire.read(frame);
    int cost = Math.max(frame.length, LEAST_COST);
    backlog.addAndGet(cost);
    regulate();
    threads.execute(
        () -> {
          if (backlog.getAndAdd(-cost) > BACKLOG_BYTES && channel.isOpen()) {
            channel.eventLoop().execute(this::regulate);
          }
          deliver(message);
        });
  }

  /** Leaves bytes in the socket while the session's thread is behind. */
  private void regulate() {
    channel.config().setAutoRead(!spoiled && backlog.get() <= BACKLOG_BYTES);
  }

  private void deliver(Message message) {
    if (closed) {
      return;
    }
    if (!chatter.spend()) {
      drop(new IOException("a flood of messages"));
    } else if (!(message instanceof Message.Ping)) {
      receiver.received(this, message);
    }
  }

  @Override
  public void userEventTriggered(ChannelHandlerContext context, Object event) {
    if (event instanceof IdleStateEvent idle && accepted) {
      if (idle.state() == IdleState.WRITER_IDLE) {
        send(new Message.Ping());
      } else if (channel.config().isAutoRead()) {
        spoil(new Silence());
      }
    }
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    spoil(cause instanceof Exception known ? known : new IOException(cause));
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    spoil(new EOFException("the connection was closed"));
  }

  private void spoil(Exception cause) {
    if (!spoiled) {
      spoiled = true;
      regulate();
      threads.execute(() -> drop(cause));
    }
  }

  /** The receiver may still send its last words. */
  private void drop(Exception cause) {
    if (!closed) {
      closed = true;
      LOG.debug("Dropped {}: {}", channel.remoteAddress(), cause.toString());
      receiver.dropped(this, cause);
      close();
    }
  }

  /** The other end kept silent for too long. */
  static final class Silence extends IOException {
    private static final long serialVersionUID = 1L;
  }
}
