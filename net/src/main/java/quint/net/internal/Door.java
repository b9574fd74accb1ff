package quint.net.internal;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import java.net.InetSocketAddress;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A host's listening socket, and the connections that have yet to say who they are. */
final class Door {
  private static final Logger LOG = LoggerFactory.getLogger(Door.class);
  private static final int MAX_STRANGERS = 64;

  private final Peer peer;
  private final Supplier<Message.Challenge> challenges;
  private final Admission admission;
  private final Set<Link> strangers = new LinkedHashSet<>();

  /** Bounds the connections that the session's thread has yet to hear of. */
  private final Semaphore arrivals = new Semaphore(MAX_STRANGERS);

  interface Admission {
    /** Seats the guest, or gives the reason why not. */
    Optional<Message.Refuse> admit(Link link, Greeting greeting, Message.Proof proof);
  }

  Door(Peer peer, Supplier<Message.Challenge> challenges, Admission admission) {
    this.peer = peer;
    this.challenges = challenges;
    this.admission = admission;
  }

  /** Listens, but lets nobody in until the returned channel is set to read. */
  Channel open(InetSocketAddress address) throws CannotListen {
    ChannelFuture bound =
        new ServerBootstrap()
            .group(peer.threads().sockets())
            .channel(NioServerSocketChannel.class)
            .option(ChannelOption.AUTO_READ, false)
            .childHandler(
                new ChannelInitializer<Channel>() {
                  @Override
                  protected void initChannel(Channel channel) {
                    arrive(channel);
                  }
                })
            .bind(address)
            .awaitUninterruptibly();
    if (!bound.isSuccess()) {
      throw CannotListen.at(address, bound.cause());
    }
    return bound.channel();
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for a stranger to be gone.
  private void arrive(Channel channel) {
    if (!arrivals.tryAcquire()) {
      channel.close();
      return;
    }
    Link link = new Link(channel, peer.threads(), peer.machine().timing(), new Stranger());
    peer.threads()
        .execute(
            () -> {
              arrivals.release();
              strangers.add(link);
              if (strangers.size() > MAX_STRANGERS) {
                turnAway(strangers.iterator().next());
              }
            });
  }

  private void turnAway(Link link) {
    strangers.remove(link);
    link.close();
  }

  private final class Stranger implements Link.Receiver {
    private @Nullable Greeting greeting;

    @Override
    public void received(Link link, Message message) {
      try {
        if (greeting == null && message instanceof Message.Hello hello) {
          greeting = new Greeting(hello, challenges.get());
          link.send(greeting.challenge());
        } else if (greeting != null && message instanceof Message.Proof proof) {
          strangers.remove(link);
          admission
              .admit(link, greeting, proof)
              .ifPresent(
                  refusal -> {
                    link.send(refusal);
                    link.close();
                  });
        } else {
          turnAway(link);
        }
      } catch (Foul foul) {
        LOG.debug("A stranger {}", foul.getMessage());
        turnAway(link);
      }
    }

    @Override
    public void dropped(Link link, Exception cause) {
      strangers.remove(link);
      if (cause instanceof Wire.OtherVersion) {
        link.send(Message.Refuse.VERSION);
      }
    }
  }
}
