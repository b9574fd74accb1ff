package quint.net.internal.protocol;

/** The first two messages of a connection. Proofs are tied to them, so that none works twice. */
public record Greeting(Message.Hello hello, Message.Challenge challenge) {
  public String guestProof(String token) {
    return SessionKeys.mac(token, "guest", hello.nonce(), challenge.nonce());
  }

  public String hostProof(String token) {
    return SessionKeys.mac(token, "host", hello.nonce(), challenge.nonce());
  }
}
