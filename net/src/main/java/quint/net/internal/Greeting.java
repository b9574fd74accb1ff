package quint.net.internal;

/** The first two messages of a connection. Proofs are tied to them, so that none works twice. */
record Greeting(Message.Hello hello, Message.Challenge challenge) {
  String guestProof(String token) {
    return Secrets.mac(token, "guest", hello.nonce(), challenge.nonce());
  }

  String hostProof(String token) {
    return Secrets.mac(token, "host", hello.nonce(), challenge.nonce());
  }
}
