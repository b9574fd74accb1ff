package quint.art.internal.pixel;

/** A picture can't be read. The message says why, for whoever made the file, but not which file. */
public final class BadArtException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  BadArtException(String message) {
    super(message);
  }

  BadArtException(String message, Throwable cause) {
    super(message, cause);
  }
}
