package quint.net.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.engine.Transcript;
import quint.saves.Save;
import quint.saves.Saves;

/** A proxy makes either side look like Quint 1.0, which says nothing of revisions. */
final class RulesRevisionTest extends TwoPeersTestBase {
  private final Save old =
      new Saves(TestPeer.PACKS).read(Path.of("../fixtures/1/saves/wipe-watcher.jsonl"));

  @ParameterizedTest
  @CsvSource({"feast, false, 2", "feast, true, 1", "broadside, false, 2", "broadside, true, 1"})
  void aGameRunsTheLatestRevisionThatBothKnow(String pack, boolean older, int revision)
      throws IOException {
    connect(
        NewGameOffer.open(TestPeer.PACKS.load(pack)),
        (toHost, message) -> older ? asOfTheFirstRelease(message) : message);

    assertThat(assertSameGame(host, guest, 1).rules().revision()).isEqualTo(revision);
    assertThat(guest.rounds.get(0).pack().rules().revision()).isEqualTo(revision);
  }

  @Test
  void aPackWithASheetIsPlayedByAGuestWhoCanReadIt() throws IOException {
    connect(NewGameOffer.open(withSheet()), (toHost, message) -> message);

    assertThat(assertSameGame(guest, host, 1).rules().components().kind("owl")).isPresent();
  }

  @Test
  void anOlderGuestIsToldThatASheetNeedsANewerQuint() throws IOException {
    connect(NewGameOffer.open(withSheet()), (toHost, message) -> asOfTheFirstRelease(message));

    assertThat(guest.disconnectReason().message()).contains("needs a newer Quint");
  }

  private static Pack withSheet() {
    return TestPeer.PACKS.compile(
        new PackFiles.Layer(
            "owls",
            Map.of("pack.yaml", "extends: abbey\ninclude: a.csv", "a.csv", "id,value\nowl,3")));
  }

  @Test
  void aLoadedGameKeepsItsRevisionAndItsRematchIsCurrent() throws IOException {
    connect(chosen(old.transcript().upTo(8)), (toHost, message) -> message);
    assertThat(assertSameGame(guest, host, 1).rules().revision()).isEqualTo(1);
    host.session.rematch();
    guest.session.rematch();

    assertThat(assertSameGame(guest, host, 2).rules().revision()).isEqualTo(2);
  }

  @Test
  void anOlderGuestGetsTheTableThatItsRulesWouldNotHaveReached() throws IOException {
    Transcript wiped =
        Transcript.from(old.header().pack().current().rules(), old.transcript().start(), 0)
            .answered(old.transcript().decisions().get(0).answer());
    connect(chosen(wiped), (toHost, message) -> asOfTheFirstRelease(message));

    assertThat(assertSameGame(guest, host, 1).start()).isEqualTo(wiped.table());
  }

  @ParameterizedTest
  @CsvSource({"feast, false, 2", "feast, true, 1", "broadside, true, 1"})
  void aResumedGameKeepsItsRevision(String pack, boolean older, int revision, @TempDir Path home)
      throws IOException {
    NewGameOffer offer = new NewGameOffer(TestPeer.PACKS.load(pack), Optional.empty(), "", true);
    host.savingIn(home.resolve("host")).answering(3);
    guest.savingIn(home.resolve("guest")).answering(3);
    connect(offer, (toHost, message) -> older ? asOfTheFirstRelease(message) : message);
    awaitPause(host, guest);
    host.die();
    guest.die();

    TestPeer newHost = closing(new TestPeer("Ann")).savingIn(home.resolve("host")).host(offer);
    TestPeer newGuest =
        closing(new TestPeer("Bob")).savingIn(home.resolve("guest")).join(newHost.address());

    assertThat(assertSameGame(newGuest, newHost, 1).rules().revision()).isEqualTo(revision);
    assertThat(newHost.rounds.get(0).deal()).isEqualTo(NetworkRound.Deal.RESUMED);
  }

  @Test
  void anOlderGuestGoesOnFromALoadedTableWithTheFirstEdition() throws IOException {
    Pack pack = TestPeer.PACKS.load("broadside");
    Transcript game = Transcript.newGame(pack.rules(), 1).settled();
    while (game.table().turn() < 3) {
      game = game.answered(0);
    }

    connect(
        new NewGameOffer(pack, Optional.of(game), "", false),
        (toHost, message) -> asOfTheFirstRelease(message));

    assertThat(assertSameGame(guest, host, 1).start().turn()).isEqualTo(3);
    assertThat(guest.rounds.get(0).pack().format()).isEqualTo(1);
  }

  private NewGameOffer chosen(Transcript game) {
    return new NewGameOffer(old.header().pack(), Optional.of(game), "", false);
  }

  private static ObjectNode asOfTheFirstRelease(ObjectNode message) {
    return message.without("revision");
  }
}
