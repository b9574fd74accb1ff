package quint.client.internal.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import quint.bots.Roster;
import quint.client.internal.WindowDriver;
import quint.client.internal.recording.RecordedGames;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Zone;

/** The sandbox at tables that are not for two players with four piles. */
class SandboxTest {
  @TempDir Path folder;

  @ParameterizedTest
  @MethodSource("quint.effects.Packs#bundled")
  void whatIsPlayedOnAnArrangedTableIsTracedAndPassesAsATest(String name) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("pack.yaml"),
            "format: %s\nextends: %s\n".formatted(RecordedGames.pack(name).format(), name));
    Sandbox sandbox = new Sandbox(WindowDriver.PACKS.load(file.getParent()));
    List<Integer> counts = sandbox.pack().playerCounts();
    sandbox.setUp(new GameSetup(counts.get(counts.size() - 1), Map.of()));
    Pile hand = Pile.of(sandbox.table().activePlayer(), Zone.HAND);
    sandbox.table().row(hand).stream()
        .findFirst()
        .ifPresent(card -> sandbox.put(card.kind(), hand));
    for (int answers = 0; answers < 20 && sandbox.prompt().isPresent(); answers++) {
      sandbox.answer(0);
    }
    assertThat(sandbox.trace()).hasSameSizeAs(sandbox.events());
    StudioJobs jobs = new StudioJobs(WindowDriver.PACKS, new Roster(), PackLocation.of(folder));
    jobs.record("", sandbox.pack(), sandbox.transcript());
    assertThat(jobs.test()).extracting(OutputLine::text).containsExactly("1 passed, 0 failed.");
  }

  @Test
  void aSeatKeepsItsDeckAndFollowsTheDesignersChangesToIt() throws IOException {
    Path file = Files.copy(Path.of("../examples/tug/pack.yaml"), folder.resolve("pack.yaml"));
    Sandbox sandbox = new Sandbox(WindowDriver.PACKS.load(file));
    sandbox.setUp(GameSetup.ofDecks(List.of(sandbox.pack().deck("village").orElseThrow())));
    Files.writeString(
        file, Files.readString(file).replace("smith: 3, mule: 2", "smith: 3, goose: 2"));
    sandbox.reload(WindowDriver.PACKS.load(file));
    assertThat(sandbox.pack().rules().components().deck(PlayerId.PLAYER1))
        .extracting(CardKind::id)
        .containsOnly("farmhand", "smith", "goose");
  }

  @Test
  void aCardOfTheSharedDeckIsFetchedFromWhoeverHasIt() {
    Sandbox sandbox = new Sandbox(RecordedGames.pack("hearts"));
    Pile mine = Pile.of(PlayerId.PLAYER1, Zone.HAND);
    Pile theirs = Pile.of(PlayerId.PLAYER3, Zone.HAND);
    CardKind wanted = sandbox.table().row(theirs).get(0).kind();
    sandbox.put(wanted, mine);
    assertThat(sandbox.table().row(mine)).hasSize(14).extracting(Card::kind).contains(wanted);
    assertThat(sandbox.table().row(theirs)).hasSize(12);
  }

  @Test
  void thePlayersThatWereSetOutlastAnEditAndTheDealFollowsIt() {
    String text = RecordedGames.pack("crazy-eights").text(PackFiles.MAIN).orElseThrow();
    Sandbox sandbox = new Sandbox(compile(text));
    sandbox.setUp(new GameSetup(5, Map.of()));
    sandbox.reload(compile(text.replace("else 5", "else 3")));
    assertThat(sandbox.table().row(Pile.of(PlayerId.PLAYER5, Zone.HAND))).hasSize(3);
    sandbox.reload(compile(text.replace("players: [2, 5]", "players: 3")));
    assertThat(sandbox.table().components().players()).hasSize(3);
  }

  @Test
  void theEndOfAGameForOneGivesItsScore() {
    Sandbox sandbox = new Sandbox(RecordedGames.pack("golf"));
    while (sandbox.prompt().isPresent()) {
      sandbox.answer(sandbox.labels().size() - 1);
    }
    assertThat(sandbox.status())
        .isEqualTo("Not won. Scores: " + sandbox.table().result().scores().get(0) + ".");
  }

  @Test
  void balanceGivesEachSeatsShareOfTheWins() {
    Pack three = RecordedGames.pack("crazy-eights").with(new GameSetup(3, Map.of()));
    StudioJobs jobs = new StudioJobs(WindowDriver.PACKS, new Roster(), PackLocation.of(folder));
    assertThat(jobs.balance(three, 6, done -> {}))
        .extracting(OutputLine::text)
        .anyMatch(line -> line.matches("seat 3 wins: .*%.*"));
  }

  @Test
  void balanceGivesTheWinsOfAGameForOne() {
    StudioJobs jobs = new StudioJobs(WindowDriver.PACKS, new Roster(), PackLocation.of(folder));
    assertThat(jobs.balance(RecordedGames.pack("golf"), 4, done -> {}))
        .extracting(OutputLine::text)
        .anyMatch(line -> line.matches(".*wins: .*%.*"));
  }

  private static Pack compile(String text) {
    return WindowDriver.PACKS.compile(new PackFiles.Layer("mine", Map.of(PackFiles.MAIN, text)));
  }
}
