package quint.net.internal;

import java.util.Map;
import java.util.Optional;
import quint.engine.Player;
import quint.net.internal.discovery.Address;
import quint.net.internal.protocol.PlainText;
import quint.saves.SaveHeader;

/**
 * What a save keeps of a network game, so that it can be taken up again.
 *
 * @param token the secret that the two sides share for all their rounds
 * @param hosting whether this side listens
 * @param round counts from 1, and is 0 before the first deal
 * @param address where the host was listening
 */
record ResumeTicket(String token, boolean hosting, int round, String opponent, Address address) {
  /** Empty if the data is not a ticket's. */
  static Optional<ResumeTicket> in(SaveHeader.Network saved) {
    Map<String, String> data = saved.resume();
    try {
      ResumeTicket ticket =
          new ResumeTicket(
              data.getOrDefault("token", ""),
              "host".equals(data.get("role")),
              Integer.parseInt(data.getOrDefault("round", "")),
              PlainText.name(data.getOrDefault("opponent", "")),
              Address.parse(data.getOrDefault("address", "")));
      return Optional.of(ticket).filter(read -> read.round > 0 && !read.token.isEmpty());
    } catch (IllegalArgumentException edited) {
      return Optional.empty();
    }
  }

  SaveHeader.Network toSave() {
    return new SaveHeader.Network(
        seat(),
        Map.of(
            "token",
            token,
            "role",
            hosting ? "host" : "guest",
            "round",
            Integer.toString(round),
            "opponent",
            opponent,
            "address",
            address.toString()));
  }

  /** The host is player 1 in the first round, and each rematch swaps the seats. */
  Player seat() {
    return hosting == (round % 2 == 1) ? Player.PLAYER1 : Player.PLAYER2;
  }

  ResumeTicket next() {
    return new ResumeTicket(token, hosting, round + 1, opponent, address);
  }

  ResumeTicket at(Address moved) {
    return new ResumeTicket(token, hosting, round, opponent, moved);
  }

  @Override
  public String toString() {
    return "round " + round + " against " + opponent;
  }
}
