package quint.net.internal.protocol;

/** What arrived is not a message that this release can read. The text names the fault or limit. */
public class UnreadableMessage extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public UnreadableMessage(String fault) {
    super(PlainText.reason(fault));
  }

  /** What to tell the sender. */
  public Message.Refuse refusal() {
    return new Message.Refuse(Message.Refuse.UNREADABLE, String.valueOf(getMessage()));
  }

  /** It is in another version of the protocol. */
  public static final class OtherVersion extends UnreadableMessage {
    private static final long serialVersionUID = 1L;

    private final int version;

    OtherVersion(int version) {
      super("a message is in protocol version " + version + ", not " + MessageJson.VERSION);
      this.version = version;
    }

    public int version() {
      return version;
    }

    @Override
    public Message.Refuse refusal() {
      return new Message.Refuse(Message.Refuse.VERSION, String.valueOf(getMessage()));
    }
  }
}
