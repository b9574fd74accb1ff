package quint.net.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import quint.effects.PackFiles;
import quint.engine.Answer;
import quint.engine.Event;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.PlayerSet;
import quint.engine.Result;
import quint.engine.Transcript;
import quint.engine.Winner;
import quint.engine.Zone;
import quint.saves.internal.EventJson;
import quint.saves.internal.GameFiles;

/** A proxy rewrites the guest's first move, as a modified client would. */
final class CheatingTest extends TwoPeersTestBase {
  private static final Event I_WIN =
      new Event.EndGame(Result.of(Winner.PLAYER2), Event.Ending.GOAL);

  @TempDir Path folder;

  static Stream<Object[]> cheats() {
    return Stream.of(
        cheat(
            "declared the game over", move -> events(move).removeAll().add(EventJson.write(I_WIN))),
        cheat("declared a result", move -> events(move).add(EventJson.write(I_WIN))),
        cheat(
            "claimed that you resigned",
            move ->
                events(move)
                    .removeAll()
                    .add(
                        EventJson.write(
                            new Event.EndGame(Result.of(Winner.PLAYER2), Event.Ending.RESIGNED)))),
        cheat("not there to choose", move -> first(move).put("card", "dragon")),
        cheat("moved in your name", move -> first(move).put("player", "player1")),
        cheat(
            "do not follow",
            move -> {
              Place hand = new Place(Pile.of(PlayerId.PLAYER2, Zone.HAND), 0);
              events(move)
                  .add(
                      EventJson.write(
                          new Event.MoveCard(
                              "abbot", null, hand, Event.Reason.CREATE, null, null)));
            }),
        cheat("different table", move -> move.put("hash", "0000000000000000")),
        cheat("skipped a move", move -> move.put("number", 999)),
        cheat("take back a move", move -> move.put("number", 0)),
        cheat("not one", move -> events(move).removeAll()),
        cheat("something impossible", move -> first(move).put("event", "win")));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("cheats")
  void aFalseMoveStopsTheGameWithAGoodSaveOnBothSides(String deed, Consumer<ObjectNode> cheat)
      throws IOException {
    host.savingAs(folder.resolve("host"));
    guest.savingAs(folder.resolve("guest"));
    connect(
        TestPeer.seeded(7),
        (toHost, message) -> {
          if (toHost && message.path("moves").get(0) instanceof ObjectNode move) {
            cheat.accept(move);
          }
          return message;
        });

    assertStopped(host, deed);
    assertStopped(guest, deed);
    Transcript kept = saved("host");
    assertThat(kept.decisions()).isNotEmpty().allMatch(made -> made.chooser() == PlayerId.PLAYER1);
    assertThat(saved("guest").events()).startsWith(kept.events().toArray(Event[]::new));
  }

  @Test
  void aMoveOutOfTurnIsRefused() throws IOException {
    Answer pick = new Answer.Pick(new Place(Pile.of(PlayerId.PLAYER2, Zone.HAND), 0), "abbot");
    Event early = new Event.Choose(PlayerId.PLAYER2, Event.Manner.ASKED, pick, PlayerSet.NOBODY);
    host.answering(0);
    connect(
        TestPeer.seeded(7),
        (toHost, message) -> {
          if (toHost && message.get("moves") instanceof ArrayNode moves) {
            moves
                .addObject()
                .put("number", 0)
                .put("hash", "")
                .putArray("events")
                .add(EventJson.write(early));
          }
          return message;
        });

    assertStopped(host, "moved out of turn");
    assertStopped(guest, "moved out of turn");
  }

  @Test
  void aHostThatRevealsAnotherSecretIsCaught() throws IOException {
    connect(
        NewGameOffer.open(TestPeer.abbey()),
        (toHost, message) ->
            Proxy.is(message, "reveal") ? message.put("secret", "lucky") : message);

    assertStopped(guest, "tried to pick the deal");
    assertThat(guest.rounds).isEmpty();
  }

  @Test
  void aHostCannotChooseARematchsDeal() throws IOException {
    AtomicReference<ObjectNode> firstDeal = new AtomicReference<>();
    AtomicBoolean swapped = new AtomicBoolean();
    Proxy proxy =
        connect(
            TestPeer.seeded(7),
            (toHost, message) -> {
              if (Proxy.is(message, "chosen")) {
                firstDeal.compareAndSet(null, message.deepCopy());
              } else if (Proxy.is(message, "reveal") && !swapped.getAndSet(true)) {
                return firstDeal.get().put("round", 2);
              } else if (Proxy.is(message, "sync") && swapped.get() && guest.heard.isEmpty()) {
                throw new EOFException();
              }
              return message;
            });
    assertSameGame(host, guest, 1);
    guest.session.rematch();
    TestPeer.until(() -> host.heard.contains("rematch?"));
    host.session.rematch();

    assertThat(assertSameGame(host, guest, 2).seed()).isNotEqualTo(7);
    assertThat(guest.rounds.get(1).deal()).isEqualTo(NetworkRound.Deal.SHARED);
    assertThat(proxy.connections).hasValue(2);
  }

  @Test
  void aBrokenPackIsDeclinedAndTheHostWaitsForAnotherGuest() throws IOException {
    connect(
        TestPeer.seeded(7),
        (toHost, message) -> {
          if (message.at("/layers/0/files") instanceof ObjectNode files) {
            files.put(PackFiles.MAIN, "cards: [");
          }
          return message;
        });

    assertThat(guest.disconnectReason().cause()).isEqualTo(DisconnectReason.Cause.BAD_PACK);
    TestPeer.until(() -> !host.heard.isEmpty());
    assertThat(host.heard.get(0)).contains("pack.yaml", "Still waiting");
    assertSameGame(host, closing(new TestPeer("Cy")).join(host.address()), 1);
  }

  @Test
  void aPackOfTooManyLayersIsDeclined() throws IOException {
    connect(
        TestPeer.seeded(7),
        (toHost, message) -> {
          while (message.get("layers") instanceof ArrayNode layers && layers.size() <= 16) {
            layers.add(layers.get(0));
          }
          return message;
        });

    assertThat(guest.disconnectReason().message()).contains("the limit is 16 layers");
  }

  private Transcript saved(String file) {
    return new GameFiles(TestPeer.PACKS).open(folder.resolve(file)).secretTranscript();
  }

  private static void assertStopped(TestPeer side, String deed) {
    assertThat(side.disconnectReason().cause()).isEqualTo(DisconnectReason.Cause.STOPPED);
    assertThat(side.disconnectReason().message()).contains(deed);
  }

  private static Object[] cheat(String deed, Consumer<ObjectNode> change) {
    return new Object[] {deed, change};
  }

  private static ArrayNode events(ObjectNode move) {
    return (ArrayNode) move.get("events");
  }

  private static ObjectNode first(ObjectNode move) {
    return (ObjectNode) events(move).get(0);
  }
}
