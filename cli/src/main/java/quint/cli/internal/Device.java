package quint.cli.internal;

/** The terminal, if any, that a shell's streams are attached to. */
public interface Device {
  /** The standard streams, in the order of their file descriptors. */
  enum Channel {
    IN,
    OUT,
    ERR
  }

  boolean isTerminal(Channel channel);

  /** The terminal's width, or 0 if that is not known. */
  int columns();

  /** See {@link Shell#onInterrupt}. */
  Watch onInterrupt(Runnable action);

  /** Listens for Ctrl-C until it is closed. */
  interface Watch extends AutoCloseable {
    @Override
    void close();
  }
}
