package quint.net.internal.protocol;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;

/** What peers say to each other. docs/protocol.md gives the order. */
public sealed interface Message {
  /**
   * The first message of a connection, from the guest.
   *
   * @param revision the latest revision of the rules that it knows. Quint 1.0 sends none, here or
   *     with a deal, which is read as 0 and stands for the first
   */
  record Hello(
      String name, String key, String nonce, @JsonSetter(nulls = Nulls.AS_EMPTY) int revision)
      implements Message {}

  /** The host's reply; {@code locked} asks for a password. */
  record Challenge(String name, String key, String nonce, boolean locked) implements Message {}

  /**
   * The guest shows which tokens it knows.
   *
   * @param fresh proves the token of a new session, and so the password; empty if the guest is in
   *     the middle of a game and wants no other
   */
  record Proof(String fresh, List<Claim> claims) implements Message {}

  /** The host seats the guest, and proves the token that it has picked. */
  record Welcome(String proof) implements Message {}

  /**
   * The sender closes the connection, and says why.
   *
   * @param reason one of the constants here, or one that a later release has added
   * @param text the same for a person, to be shown if the reason is not known
   */
  record Refuse(String reason, String text) implements Message {
    public static final String VERSION = "version";
    public static final String UNREADABLE = "unreadable";
    public static final String FULL = "full";
    public static final String PASSWORD = "password";
    public static final String UNKNOWN_GAME = "unknown-game";
    public static final String NO_SAVE = "no-save";
  }

  /**
   * The host's pack, as a save has it.
   *
   * @param players 0, and not sent, for a pack of format 1
   * @param decks by seat, in a pack that has decks
   * @param picks whether the guest may bring another deck than the second
   */
  record Pack(
      JsonNode layers,
      @JsonSetter(nulls = Nulls.AS_EMPTY) @JsonInclude(JsonInclude.Include.NON_DEFAULT) int players,
      @JsonSetter(nulls = Nulls.AS_EMPTY) @JsonInclude(JsonInclude.Include.NON_EMPTY)
          Map<String, String> options,
      @JsonSetter(nulls = Nulls.AS_EMPTY) @JsonInclude(JsonInclude.Include.NON_EMPTY)
          List<JsonNode> decks,
      @JsonSetter(nulls = Nulls.AS_EMPTY) @JsonInclude(JsonInclude.Include.NON_DEFAULT)
          boolean picks)
      implements Message {}

  /** The host commits itself to its half of a round's seed. */
  record Commit(int round, String hash) implements Message {}

  /**
   * The guest's half of the seed.
   *
   * @param decks the one that it has picked for the first round, or none
   */
  record Share(
      int round,
      String share,
      @JsonSetter(nulls = Nulls.AS_EMPTY) @JsonInclude(JsonInclude.Include.NON_EMPTY)
          List<JsonNode> decks)
      implements Message {}

  /** The host's half of the seed, and the revision of the rules that the round runs. */
  record Reveal(int round, String secret, @JsonSetter(nulls = Nulls.AS_EMPTY) int revision)
      implements Message {}

  /** In place of a {@link Reveal}: a game that the host has chosen. */
  record Chosen(
      int round,
      long seed,
      JsonNode start,
      List<JsonNode> events,
      @JsonSetter(nulls = Nulls.AS_EMPTY) int revision)
      implements Message {}

  /** How far the sender has got. Round 0 is before the first deal. */
  record Sync(int round, int answers, String hash) implements Message {}

  /** A move as it is made, or all that the sender of a {@link Sync} lacks. */
  record Moves(int round, List<Move> moves) implements Message {}

  /** The sender's game is over, with this hash. */
  record End(int round, String hash) implements Message {}

  /** The sender would like another game after this round. */
  record Rematch(int round) implements Message {}

  /** A line of chat. */
  record Chat(String text) implements Message {}

  /** A sign of life. A type of message that a later release has added is read as one too. */
  record Ping() implements Message {}

  /** The sender refuses to go on with the session, and says why. */
  record Stop(String text) implements Message {}

  /** The sender leaves, or has heard that the other side does. */
  record Bye() implements Message {}

  /** The proof of a saved game's token, and whether that game has ended on the guest's side. */
  record Claim(String proof, boolean over) {}

  /** An answer or a resignation, with its events in the form that saves use. */
  record Move(int number, List<JsonNode> events, String hash) {}
}
