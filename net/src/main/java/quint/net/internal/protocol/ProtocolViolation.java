package quint.net.internal.protocol;

/** The other side sent what no honest peer sends. The message completes "The other side ...". */
public final class ProtocolViolation extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public ProtocolViolation(String violation) {
    super(violation);
  }
}
