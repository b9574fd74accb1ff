package quint.saves.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static quint.saves.TestGames.HEADER;
import static quint.saves.TestGames.PACKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.engine.PlayerId;
import quint.engine.Transcript;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.saves.TestGames;

class AutosavesTest {
  private static final Transcript GAME = TestGames.finished(2);

  private final List<String> trouble = new ArrayList<>();
  private long clock = 1_000_000_000_000L;
  private Autosaves autosaves;

  @BeforeEach
  void useAFreshFolder(@TempDir Path home) {
    autosaves = new Autosaves(home);
  }

  @Test
  void continueIsTheLatestUnfinishedLocalGameWithAPersonInIt() throws IOException {
    assertThat(autosaves.toContinue(PACKS, notice -> {})).isEmpty();
    save(HEADER, GAME.upTo(40));
    Path wanted = save(HEADER, GAME.upTo(50));
    save(HEADER, GAME);
    save(new SaveHeader(TestGames.ABBEY, HEADER.player2(), HEADER.player2()), GAME.upTo(60));
    SaveHeader.Network network = new SaveHeader.Network(PlayerId.PLAYER1, Map.of());
    Path networked =
        save(
            new SaveHeader(TestGames.ABBEY, HEADER.player1(), SavedSeat.remote(""), network),
            GAME.upTo(70));
    TestGames.write(save(HEADER, GAME), "{\"quint\":\"sa");
    try (SaveWriter running = autosaves.start(HEADER, trouble::add)) {
      running.began(GAME.upTo(80));

      List<String> notices = new ArrayList<>();
      assertThat(autosaves.toContinue(PACKS, notices::add).orElseThrow().path())
          .hasFileName(wanted.getFileName().toString());
      assertThat(notices).singleElement().asString().contains("passes over", "header is damaged");
    }
    assertThat(autosaves.networkGames())
        .extracting(Autosaves.NetworkGame::network)
        .containsExactly(network);
    assertThat(
            autosaves
                .latest(PACKS, header -> header.network() != null, notice -> {})
                .orElseThrow()
                .path())
        .hasFileName(networked.getFileName().toString());
    assertThat(trouble).isEmpty();
  }

  @Test
  void aContinuedGameIsNotOfferedAgainOnceItIsOver() throws IOException {
    save(HEADER, GAME.upTo(50));
    try (SaveWriter writer =
        autosaves.resume(
            autosaves.toContinue(PACKS, notice -> {}).orElseThrow(), HEADER, trouble::add)) {
      writer.began(GAME);
    }

    assertThat(autosaves.files()).hasSize(1);
    assertThat(autosaves.toContinue(PACKS, notice -> {})).isEmpty();
  }

  @Test
  void aBranchOfAnAutosaveGetsAFileOfItsOwn() throws IOException {
    Path source = save(HEADER, GAME.upTo(50));
    GameFile branch = TestGames.FILES.open(source, 45);
    try (SaveWriter writer = autosaves.resume(branch, HEADER, trouble::add)) {
      writer.began(branch.transcript());
    }

    assertThat(autosaves.files()).hasSize(2);
    assertThat(source).hasContent(SaveText.of(HEADER, GAME.upTo(50)));
  }

  @Test
  void oldAutosavesArePrunedButNotNamedSavesNorTheGameToContinue() throws IOException {
    Path unfinished = save(HEADER, GAME.upTo(50));
    Path named =
        TestGames.write(autosaves.folder().resolve("mine.jsonl"), SaveText.of(HEADER, GAME));
    Files.setLastModifiedTime(named, FileTime.fromMillis(0));
    for (int game = 0; game < Autosaves.KEPT + 5; game++) {
      save(HEADER, GAME);
    }

    assertThat(autosaves.files()).hasSize(Autosaves.KEPT + 2);
    assertThat(named).exists();
    assertThat(unfinished).hasContent(SaveText.of(HEADER, GAME.upTo(50)));
  }

  private Path save(SaveHeader header, Transcript game) throws IOException {
    try (SaveWriter writer = autosaves.start(header, trouble::add)) {
      writer.began(game);
      clock += 10_000;
      return Files.setLastModifiedTime(writer.file(), FileTime.fromMillis(clock));
    }
  }
}
