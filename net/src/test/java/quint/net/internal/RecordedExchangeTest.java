package quint.net.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quint.effects.Deck;
import quint.effects.GameSetup;
import quint.engine.Event;
import quint.engine.Result;
import quint.engine.Winner;

/**
 * Sessions as each release played them on the wire. The recordings are never edited: if this fails,
 * today's Quint can't play against that one.
 */
final class RecordedExchangeTest {
  private static TestPeer replay(String name, String role) throws IOException {
    return ExchangeReplay.play(Exchange.read(Path.of("../fixtures", name + ".jsonl")), role);
  }

  @ParameterizedTest
  @ValueSource(strings = {Exchange.HOST, Exchange.GUEST})
  void aGameWithChatAndACutAndThenARematch(String role) throws IOException {
    TestPeer side = replay("1/network/shared-deal", role);

    assertThat(side.heard).contains("Bob: good luck, Zo\u00eb");
    assertThat(side.agreed).hasSize(2);
    assertThat(side.agreed.get(0).events())
        .last()
        .isInstanceOfSatisfying(
            Event.EndGame.class,
            end -> assertThat(end.ending()).isNotEqualTo(Event.Ending.RESIGNED));
    assertThat(side.agreed.get(1).events())
        .endsWith(new Event.EndGame(Result.of(Winner.PLAYER1), Event.Ending.RESIGNED));
  }

  @ParameterizedTest
  @ValueSource(strings = {Exchange.HOST, Exchange.GUEST})
  void aChosenDealBehindAPassword(String role) throws IOException {
    TestPeer side = replay("1/network/chosen-deal", role);

    assertThat(side.rounds)
        .extracting(NetworkRound::deal)
        .containsExactly(NetworkRound.Deal.CHOSEN);
    assertThat(side.disconnectReason().cause())
        .isEqualTo(
            role.equals(Exchange.HOST)
                ? DisconnectReason.Cause.LEFT
                : DisconnectReason.Cause.PEER_LEFT);
  }

  @ParameterizedTest
  @ValueSource(strings = {Exchange.HOST, Exchange.GUEST})
  void aGameWithOptionsAndTheGuestsOwnDeck(String role) throws IOException {
    TestPeer side = replay("2/network/decks-and-options", role);

    GameSetup setup = side.rounds.get(0).pack().setup();
    assertThat(setup.options()).containsEntry("purse", "7");
    assertThat(setup.decks()).map(Deck::name).containsExactly("Townsfolk", "Own");
    assertThat(side.agreed).hasSize(1);
  }

  @Test
  void aWrongPassword() throws IOException {
    assertThat(replay("1/network/refused", Exchange.HOST).rounds).isEmpty();
    assertThat(replay("1/network/refused", Exchange.GUEST).disconnectReason().cause())
        .isEqualTo(DisconnectReason.Cause.WRONG_PASSWORD);
  }
}
