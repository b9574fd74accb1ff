package quint.net.internal;

import quint.net.internal.protocol.Message;

/** What a host and a guest do differently: making the connection, and dealing. */
interface Role {
  /** Any message from the accepted peer, in case it is about the deal. */
  void receive(Message message);

  /** Deals the next round, if that is this side's job and it is time. */
  default void deal() {}

  /** There is no link any more. */
  void lost();

  /** The session is over. */
  default void close() {}
}
