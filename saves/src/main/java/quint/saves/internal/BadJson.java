package quint.saves.internal;

/** JSON that is malformed, or is not the form that was expected. The message says how. */
public final class BadJson extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public BadJson(String reason) {
    super(reason);
  }
}
