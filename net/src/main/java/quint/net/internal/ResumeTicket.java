package quint.net.internal;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.effects.Pack;
import quint.engine.PlayerId;
import quint.net.internal.discovery.Address;
import quint.net.internal.protocol.PlainText;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;

/**
 * What a save keeps of a network game, so that it can be taken up again.
 *
 * @param token the secret that the two sides share for all their rounds
 * @param hosting whether this side listens
 * @param round counts from 1, and is 0 before the first deal
 * @param address where the host was listening
 * @param secret the host's half of this round's seed; empty if this guest gave no share for it
 * @param nextSecret its half of the next round's, so that a restarted host commits to the same one
 * @param claimableByName whether the guest's name alone gets the seat, even from a restarted host.
 *     It does in a game with no password, until the guest has confirmed the first deal
 * @param score of the rounds before this one
 */
record ResumeTicket(
    String token,
    boolean hosting,
    int round,
    String opponent,
    Address address,
    String secret,
    String nextSecret,
    boolean claimableByName,
    MatchScore score) {
  /** A ticket from before the first deal. */
  ResumeTicket(String token, boolean hosting, String opponent, Address address) {
    this(token, hosting, 0, opponent, address, "", "", false, MatchScore.NONE);
  }

  /** Empty if the data is not a ticket's. */
  static Optional<ResumeTicket> read(SaveHeader.Network saved) {
    Map<String, String> data = saved.resume();
    try {
      ResumeTicket ticket =
          new ResumeTicket(
              data.getOrDefault("token", ""),
              "host".equals(data.get("role")),
              Integer.parseInt(data.getOrDefault("round", "")),
              PlainText.name(data.getOrDefault("opponent", "")),
              Address.parse(data.getOrDefault("address", "")),
              data.getOrDefault("secret", ""),
              data.getOrDefault("next-secret", ""),
              "name".equals(data.get("claimable-by")),
              MatchScore.read(data.getOrDefault("score", "")));
      return Optional.of(ticket).filter(read -> read.round > 0 && !read.token.isEmpty());
    } catch (IllegalArgumentException edited) {
      return Optional.empty();
    }
  }

  /** A save's header, with this side in its seat and the opponent in the other. */
  SaveHeader header(Pack pack, SavedSeat here, SaveHeader.@Nullable Network network) {
    SavedSeat there = SavedSeat.remote(opponent);
    return seat() == PlayerId.PLAYER1
        ? new SaveHeader(pack, here, there, network)
        : new SaveHeader(pack, there, here, network);
  }

  SaveHeader.Network toSave() {
    Map<String, String> data = new HashMap<>();
    data.put("token", token);
    data.put("role", hosting ? "host" : "guest");
    data.put("round", Integer.toString(round));
    data.put("opponent", opponent);
    data.put("address", address.toString());
    data.put("secret", secret);
    data.put("next-secret", nextSecret);
    data.put("claimable-by", claimableByName ? "name" : "");
    data.put("score", score.toSave());
    data.values().removeIf(String::isEmpty);
    return new SaveHeader.Network(seat(), data);
  }

  /** The host is player 1 in the first round, and each rematch swaps the seats. */
  PlayerId seat() {
    return hosting == (round % 2 == 1) ? PlayerId.PLAYER1 : PlayerId.PLAYER2;
  }

  /** The next round's ticket. A guest keeps no secrets. */
  ResumeTicket next(String revealed, String following, MatchScore soFar) {
    return new ResumeTicket(
        token, hosting, round + 1, opponent, address, revealed, following, false, soFar);
  }

  /** This round's ticket for a guest who has lost its token, and its share with it. */
  ResumeTicket reissued(String newToken) {
    return new ResumeTicket(
        newToken, hosting, round, opponent, address, "", nextSecret, claimableByName, score);
  }

  ResumeTicket at(Address moved) {
    return new ResumeTicket(
        token, hosting, round, opponent, moved, secret, nextSecret, claimableByName, score);
  }

  ResumeTicket claimableByName(boolean claimable) {
    return new ResumeTicket(
        token, hosting, round, opponent, address, secret, nextSecret, claimable, score);
  }

  /** Leaves out the secrets. */
  @Override
  public String toString() {
    return "round " + round + " against " + opponent;
  }
}
