package quint.net;

import java.net.InetSocketAddress;

/** A game that is ready to be hosted, so that it can be tried on another port if one is busy. */
@FunctionalInterface
public interface Opening {
  /** See {@link Session#host(Machine, Hosting, Session.Listener)}. */
  Session open(Machine machine, InetSocketAddress bind, Session.Listener listener)
      throws CannotListen;
}
