package quint.net.internal;

import quint.net.internal.protocol.Message;

/** The little in which a host and a guest differ: making the connection, and dealing. */
interface Role {
  /** Any message from the accepted peer, in case it is about the deal. */
  void receive(Message message);

  /** Deals the next round, if that is this side's job and it is time. */
  default void deal() {}

  /** There is no link any more. */
  void lost();

  /** Whether the session outlives a peer who goes away before the first deal. */
  boolean awaitsAnother();

  /** The session is over. */
  default void close() {}
}
