package quint.net.internal;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import quint.net.internal.protocol.Greeting;
import quint.net.internal.protocol.Message;
import quint.net.internal.protocol.ProtocolViolation;
import quint.net.internal.protocol.UnreadableMessage;
import quint.net.internal.transport.Link;

/** The connections to a host that have yet to say who they are, and the handshake with each. */
final class PendingConnections {
  private static final Logger LOG = LoggerFactory.getLogger(PendingConnections.class);
  private static final int MAX_PENDING = 64;

  private final Host host;
  private final Set<Link> links = new LinkedHashSet<>();

  PendingConnections(Host host) {
    this.host = host;
  }

  Link.Receiver newHandshake() {
    return new Handshake();
  }

  private void turnAway(Link link) {
    links.remove(link);
    link.close();
  }

  private final class Handshake implements Link.Receiver {
    private @Nullable Greeting greeting;

    @Override
    public void connected(Link link) {
      links.add(link);
      if (links.size() > MAX_PENDING) {
        turnAway(links.iterator().next());
      }
    }

    @Override
    public void received(Link link, Message message) {
      try {
        if (greeting == null && message instanceof Message.Hello hello) {
          greeting = new Greeting(hello, host.challenge());
          link.send(greeting.challenge());
        } else if (greeting != null && message instanceof Message.Proof proof) {
          links.remove(link);
          host.admit(link, greeting, proof);
        } else {
          turnAway(link);
        }
      } catch (ProtocolViolation violation) {
        LOG.debug("A stranger {}", violation.getMessage());
        turnAway(link);
      }
    }

    @Override
    public void dropped(Link link, Throwable cause) {
      links.remove(link);
      if (cause instanceof UnreadableMessage unreadable) {
        host.turnedAway(unreadable);
      }
    }
  }
}
