package quint.bots.internal;

/** What a bot did wrong, as words that can follow its name: "exited with status 1". */
public final class BotFault extends RuntimeException {
  private static final long serialVersionUID = 1L;

  BotFault(String what) {
    super(what);
  }
}
