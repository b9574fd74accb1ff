package quint.web.internal.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.engine.PlayerId;
import quint.engine.Transcript;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.saves.internal.GameFile;
import quint.saves.internal.GameFiles;
import quint.saves.internal.SaveWriter;
import quint.web.internal.TestProgram;
import quint.web.internal.room.TestRoom.Tab;

/**
 * Two games that differ only in what is hidden from a page send it the same bytes, from its welcome
 * on.
 */
class SecrecyTest {
  @TempDir Path home;
  private int tables;

  static List<String> packs() {
    return Packs.bundled();
  }

  @ParameterizedTest
  @MethodSource("packs")
  void aSeatAndASpectatorAreSentTheSameWhateverIsHiddenFromThem(String name) throws IOException {
    compare(TestProgram.PACKS.load(name), 1, false, 16, 24);
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("packs")
  void theSameHoldsForManyLongerGames(String name) throws IOException {
    Pack usual = TestProgram.PACKS.load(name);
    for (int seed = 0; seed < 12; seed++) {
      Pack pack =
          usual.with(
              new GameSetup(
                  usual.playerCounts().get(seed % usual.playerCounts().size()), Map.of()));
      compare(pack, seed, seed % 3 == 0, 5 + 15 * seed, 100);
    }
  }

  /** The comparison notices a difference: what is hidden from one player reaches the other. */
  @Test
  void theHolderOfTheHiddenCardsIsSentOtherBytes() throws IOException {
    Pack pack = TestProgram.PACKS.load("gin-rummy");
    Random dice = new Random(1);
    Playthrough game =
        Playthrough.random(Transcript.newGame(pack.rules(), 1), List.of(PlayerId.PLAYER1), 4, dice);
    List<List<String>> sent = send(pack, game);
    Playthrough twin = game.twin(40, dice);
    List<List<String>> sentInTwin = send(pack, twin);

    assertThat(twin.start().seed()).isNotEqualTo(game.start().seed());
    assertThat(sentInTwin.get(0)).isEqualTo(sent.get(0));
    assertThat(sentInTwin.get(1)).isNotEqualTo(sent.get(1));
  }

  /**
   * Compares a random game with its twin for one seat, which is one for a spectator too, or with
   * its twin for a spectator alone. A game that leaves too little hidden is shortened.
   */
  private void compare(Pack pack, int seed, boolean spectatorAlone, int length, int tries)
      throws IOException {
    assertThat(length).as("the answers of a game that has a twin").isPositive();
    List<PlayerId> players = pack.rules().components().players();
    int seat = seed % players.size();
    Random dice = new Random(seed);
    Playthrough game =
        Playthrough.random(
            Transcript.newGame(pack.rules(), seed),
            spectatorAlone ? players : List.of(players.get(seat)),
            length,
            dice);
    Playthrough twin = game.twin(tries, dice);
    if (twin.end().equals(game.end())) {
      compare(pack, seed, spectatorAlone, length / 2, tries);
      return;
    }
    List<List<String>> sent = send(pack, game);
    List<List<String>> sentInTwin = send(pack, twin);
    for (int page : spectatorAlone ? List.of(players.size()) : List.of(seat, players.size())) {
      assertThat(sentInTwin.get(page))
          .as("page %d with seed %d", page, seed)
          .zipSatisfy(sent.get(page), (one, other) -> assertThat(one).isEqualTo(other));
    }
  }

  /**
   * What each seat's page is sent in a game, and last a spectator's. Each looks at a preview before
   * it answers, and reloads at the end.
   */
  private List<List<String>> send(Pack pack, Playthrough game) throws IOException {
    Path folder = home.resolve("table" + tables++);
    Path file = Files.createDirectory(folder).resolve("start.jsonl");
    int players = pack.setup().players();
    SaveWriter.writeOnce(
        file,
        new SaveHeader(pack, Collections.nCopies(players, SavedSeat.human("")), null),
        game.start(),
        null);
    GameFile loaded = new GameFiles(TestProgram.PACKS).open(file);
    try (TestRoom table =
        new TestRoom(
            folder,
            new RoomPlan(
                loaded.pack(),
                Collections.nCopies(players, Chair.FOR_A_PERSON),
                List.of(),
                null,
                loaded,
                null,
                60))) {
      List<Tab> pages =
          IntStream.rangeClosed(0, players)
              .mapToObj(number -> table.join("Guest " + number))
              .toList();
      pages.get(0).does("start");
      for (int step = 0; step < game.answers().size(); step++) {
        Tab chooser = pages.get(game.choosers().get(step).ordinal());
        assertThat(chooser.post(chooser.move("point", "choice", game.answers().get(step))))
            .isNull();
        chooser.choose(game.answers().get(step));
      }
      assertThat(table.program.warnings).isEmpty();
      return pages.stream()
          .map(
              page ->
                  Stream.concat(
                          List.copyOf(page.received).stream(), table.rejoin(page).received.stream())
                      .toList())
          .toList();
    }
  }
}
