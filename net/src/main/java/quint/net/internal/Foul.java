package quint.net.internal;

/** The other side sent what no honest peer sends. The message completes "The other side ...". */
final class Foul extends RuntimeException {
  private static final long serialVersionUID = 1L;

  Foul(String deed) {
    super(deed);
  }
}
