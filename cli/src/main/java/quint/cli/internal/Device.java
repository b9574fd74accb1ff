package quint.cli.internal;

/** The terminal, if any, that a shell's streams are attached to. */
public interface Device {
  /** Whether standard input (0), output (1) or error (2) is a terminal. */
  boolean isTerminal(int descriptor);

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
