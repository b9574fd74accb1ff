package quint.net.internal;

import io.netty.channel.ConnectTimeoutException;
import java.net.ConnectException;
import java.net.UnknownHostException;
import java.util.Locale;
import quint.net.internal.DisconnectReason.Cause;
import quint.net.internal.discovery.Address;
import quint.net.internal.protocol.Message;
import quint.net.internal.protocol.MessageJson;
import quint.net.internal.protocol.PlainText;
import quint.net.internal.protocol.UnreadableMessage;

/** What a guest is told when it doesn't get in. */
final class JoinFailures {
  private JoinFailures() {}

  static DisconnectReason unreachable(Address address, Throwable cause) {
    boolean timedOut = cause instanceof ConnectTimeoutException;
    if (cause instanceof UnknownHostException) {
      return new DisconnectReason(
          Cause.UNKNOWN_NAME,
          "Unknown name: no machine is called \""
              + address.host()
              + "\". Check the spelling, or type the address that the host's screen shows.");
    } else if (cause instanceof ConnectException && !timedOut) {
      return new DisconnectReason(
          Cause.REFUSED,
          "The connection to "
              + address
              + " was refused: nobody is hosting there. Start the host first, and check the port.");
    }
    return new DisconnectReason(
        Cause.TIMED_OUT,
        (timedOut ? "The connection to " + address + " timed out" : address + " can't be reached")
            + ". Check that both machines are on one network, and that the host's firewall lets"
            + " Quint in.");
  }

  static DisconnectReason notQuint(Address address) {
    return new DisconnectReason(
        Cause.NOT_QUINT,
        "What answers at " + address + " is not a Quint host. Check the address and the port.");
  }

  static DisconnectReason unreadable(Address address, UnreadableMessage why) {
    return new DisconnectReason(
        Cause.NOT_QUINT, notQuint(address).message() + "\n(Here, " + why.getMessage() + ".)");
  }

  static DisconnectReason otherVersion(Address address, int version) {
    return new DisconnectReason(
        Cause.OTHER_VERSION,
        String.format(
            Locale.ROOT,
            "The host at %s speaks protocol version %d, and this Quint version %d. Update %s.",
            address,
            version,
            MessageJson.VERSION,
            version > MessageJson.VERSION ? "this one" : "the host's"));
  }

  static DisconnectReason refused(Message.Refuse refusal, Address address, boolean gavePassword) {
    if (refusal.reason().equals(Message.Refuse.FULL)) {
      return new DisconnectReason(
          Cause.FULL,
          "The game at " + address + " is full: its seat is taken, or kept for another player.");
    } else if (refusal.reason().equals(Message.Refuse.PASSWORD)) {
      return new DisconnectReason(
          Cause.WRONG_PASSWORD,
          (gavePassword ? "Wrong password." : "This game needs a password.")
              + " Ask the host for it.");
    } else if (refusal.reason().equals(Message.Refuse.UNKNOWN_GAME)) {
      return new DisconnectReason(
          Cause.UNKNOWN_GAME,
          "The host at " + address + " has no save of your game. Join again for a new one.");
    }
    return new DisconnectReason(
        Cause.STOPPED, "The host turned you away: " + PlainText.reason(refusal.text()));
  }
}
