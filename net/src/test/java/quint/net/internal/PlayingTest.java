package quint.net.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.effects.StepPlugin;
import quint.engine.Event;
import quint.engine.PlayerId;
import quint.engine.Refusal;
import quint.engine.Transcript;
import quint.saves.internal.Autosaves;
import quint.saves.internal.GameFiles;

final class PlayingTest extends TwoPeersTestBase {
  private static final NewGameOffer OPEN = NewGameOffer.open(TestPeer.abbey());

  @TempDir Path folder;

  @Test
  void twoSidesPlayOneGameAndSaveTheSameEvents() throws IOException {
    host.savingAs(folder.resolve("host.jsonl")).host(OPEN);
    guest.savingAs(folder.resolve("guest.jsonl")).join(host.address());

    Transcript game = assertSameGame(host, guest, 1);

    assertThat(host.rounds.get(0).local()).isEqualTo(PlayerId.PLAYER1);
    assertThat(guest.rounds.get(0).opponent()).isEqualTo("Ann");
    assertThat(guest.rounds.get(0).deal()).isEqualTo(NetworkRound.Deal.SHARED);
    for (String file : List.of("host.jsonl", "guest.jsonl")) {
      assertThat(new GameFiles(TestPeer.PACKS).open(folder.resolve(file)).transcript().events())
          .isEqualTo(game.events());
    }
  }

  @Test
  void aChosenSeedIsPlayedAndTheGuestIsTold() throws IOException {
    guest.join(host.host(TestPeer.seeded(7)).address());

    Transcript game = assertSameGame(host, guest, 1);

    assertThat(game.seed()).isEqualTo(7);
    assertThat(guest.rounds.get(0).introduction()).contains("The host chose the deal");
    assertThat(game.decisions())
        .as("choices made in the other player's turn")
        .anyMatch(choice -> choice.chooser() != game.upTo(choice.at()).table().activePlayer());
  }

  @Test
  void aLoadedGameGoesOnFromItsMiddle() throws IOException {
    Transcript loaded =
        Transcript.newGame(TestPeer.abbey().rules(), 3).answered(0).answered(1).answered(0);
    guest.join(
        host.host(new NewGameOffer(TestPeer.abbey(), Optional.of(loaded), "", false)).address());

    assertThat(assertSameGame(host, guest, 1).events())
        .startsWith(loaded.events().toArray(Event[]::new));
  }

  @Test
  void theGuestPlaysTheHostsOwnPack() throws IOException {
    Pack custom = extension("cards:\n  hermit: {value: 5, copies: 2}\n", TestPeer.PACKS);
    guest.join(host.host(NewGameOffer.open(custom)).address());

    assertSameGame(host, guest, 1);
    PackFiles sent = guest.rounds.get(0).pack().files();
    assertThat(sent.own()).isEqualTo(custom.files().own());
    assertThat(sent.layers().get(0).files())
        .containsKey("art/abbot.txt")
        .doesNotContainKeys("journey.yaml", "art/rival-abbot.txt");
  }

  @Test
  void aPackWithAPlugInNeedsItOnBothSides() throws IOException {
    StepPlugin pray =
        new StepPlugin() {
          @Override
          public String name() {
            return "pray";
          }

          @Override
          public String rulesText() {
            return "pray";
          }

          @Override
          public void run(Call call) {}
        };
    Packs equipped = new Packs(List.of(pray));
    host.host(
        NewGameOffer.open(
            extension("cards:\n  hermit: {value: 5, copies: 2, play: [pray]}\n", equipped)));

    DisconnectReason declined = closing(new TestPeer("Cy")).join(host.address()).disconnectReason();
    assertThat(declined.cause()).isEqualTo(DisconnectReason.Cause.BAD_PACK);
    assertThat(declined.message()).contains("pray", "--plugin");
    assertSameGame(host, guest.with(equipped).join(host.address()), 1);
  }

  @Test
  void everyBundledPackIsPlayedOrElseIsNotForTwo() throws IOException {
    playEveryBundledPack(30);
  }

  @Test
  @Tag("slow")
  void everyBundledPackForTwoIsPlayedToItsEnd() throws IOException {
    playEveryBundledPack(Integer.MAX_VALUE);
  }

  private void playEveryBundledPack(int mostAnswers) throws IOException {
    for (String name : Packs.bundled()) {
      Pack pack = NewGameOffer.forTwo(TestPeer.PACKS.load(name));
      if (!pack.playerCounts().contains(2)) {
        assertThatThrownBy(() -> NewGameOffer.open(pack))
            .isInstanceOf(Refusal.class)
            .hasMessageContainingAll("for two players", pack.presentation().title());
        continue;
      }
      TestPeer one =
          closing(new TestPeer("Ann")).answering(mostAnswers).host(NewGameOffer.open(pack));
      TestPeer other = closing(new TestPeer("Bob")).join(one.address());
      resignAtPause(one, other);
      assertSameGame(one, other, 1);
    }
  }

  @Test
  void aRematchNeedsBothAndSwapsTheSeats() throws IOException {
    Path file = folder.resolve("game.jsonl");
    guest.join(host.savingAs(file).host(TestPeer.seeded(7)).address());
    Transcript first = assertSameGame(host, guest, 1);

    guest.session.rematch();
    TestPeer.until(() -> host.heard.contains("rematch?"));
    assertThat(host.rounds).hasSize(1);
    host.session.rematch();

    assertThat(assertSameGame(host, guest, 2).seed()).isNotEqualTo(7);
    assertThat(host.rounds.get(1).local()).isEqualTo(PlayerId.PLAYER2);
    assertThat(guest.rounds.get(1).local()).isEqualTo(PlayerId.PLAYER1);
    assertThat(new GameFiles(TestPeer.PACKS).open(file).transcript().events())
        .isEqualTo(first.events());
    assertThat(folder.resolve("game-2.jsonl")).exists();
  }

  @Test
  void chatArrivesAsOneShortLineOfPlainText() throws IOException {
    guest.join(host.answering(0).host(OPEN).address());
    awaitPause(host, guest);

    guest.session.say("good\nluck \u001b[2J<b>");
    guest.session.say("x".repeat(1000));

    TestPeer.until(() -> host.heard.size() == 2);
    assertThat(host.heard).containsExactly("Bob: good luck [2J<b>", "Bob: " + "x".repeat(200));
  }

  @Test
  void leavingTellsTheOtherSideAndKeepsTheGame() throws IOException {
    guest.join(host.savingIn(folder).answering(3).host(OPEN).address());
    awaitPause(host, guest);

    guest.session.close();

    assertThat(guest.disconnectReason().cause()).isEqualTo(DisconnectReason.Cause.LEFT);
    assertThat(host.disconnectReason().cause()).isEqualTo(DisconnectReason.Cause.PEER_LEFT);
    assertThat(host.disconnectReason().message()).contains("Bob has left", "saved");
    assertThat(SavedRound.unfinished(new Autosaves(folder)).orElseThrow().opponent())
        .isEqualTo("Bob");
  }

  @Test
  void aGameThatCannotBeSavedGoesOnAndIsNotSaidToBeSaved() throws IOException {
    host.savingIn(Files.createFile(folder.resolve("not a folder"))).answering(3).host(OPEN);
    awaitPause(host, guest.join(host.address()));

    guest.session.close();

    assertThat(host.disconnectReason().message()).isEqualTo("Bob has left.");
    assertThat(host.heard).singleElement().asString().contains("can't be saved");
  }

  @Test
  void neitherThePasswordNorTheTokenIsOnTheWire() throws IOException {
    List<ObjectNode> wire = new CopyOnWriteArrayList<>();
    host.savingIn(folder).answering(0);
    host.host(new NewGameOffer(TestPeer.abbey(), Optional.empty(), "caf\u00e9 sesame", false));
    Proxy proxy =
        closing(
            Proxy.editing(
                host.address(),
                (toHost, message) -> {
                  wire.add(message);
                  return message;
                }));
    guest.join(proxy.address(), "cafe\u0301 sesame");
    awaitPause(host, guest);
    host.die();

    String token = SavedRound.unfinished(new Autosaves(folder)).orElseThrow().ticket().token();
    assertThat(token).hasSize(64);
    assertThat(wire.toString()).contains("welcome").doesNotContain("sesame", token);
  }

  private static Pack extension(String yaml, Packs packs) {
    return packs.compile(
        new PackFiles.Layer("custom", Map.of(PackFiles.MAIN, "extends: abbey\n" + yaml)));
  }
}
