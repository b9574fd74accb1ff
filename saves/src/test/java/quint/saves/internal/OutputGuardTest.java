package quint.saves.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static quint.saves.TestGames.HEADER;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.engine.Transcript;
import quint.saves.SaveHeader;
import quint.saves.TestGames;

class OutputGuardTest {
  private static final Transcript GAME = TestGames.finished(2);
  private static final String HALFWAY = SaveText.of(HEADER, GAME.upTo(50));

  private final List<String> notices = new ArrayList<>();
  private final OutputGuard guard = new OutputGuard(notices::add);
  @TempDir Path folder;

  @Test
  void anotherUnfinishedGameIsKeptAndAFinishedOneIsNot() {
    Path file = TestGames.write(folder.resolve("game.jsonl"), HALFWAY);
    guard.save(file, HEADER, TestGames.finished(3));
    guard.save(file, HEADER, GAME);

    assertThat(folder.resolve("game-2.jsonl")).hasContent(HALFWAY);
    assertThat(file).hasContent(SaveText.of(HEADER, GAME));
    assertThat(notices)
        .containsExactly("The unfinished game that was in " + file + " is kept as game-2.jsonl.");
  }

  @Test
  void aGameThatGoesOnIsNotKeptButOneThatStartsAgainIs() throws IOException {
    Path file = folder.resolve("game.jsonl");
    Files.writeString(file, HALFWAY.replace("\n", "\r\n") + "{\"eve", StandardCharsets.UTF_16);
    SaveHeader reseated = new SaveHeader(TestGames.ABBEY, HEADER.player2(), HEADER.player1());
    guard.save(file, reseated, GAME.upTo(60));
    assertThat(notices).isEmpty();

    try (SaveWriter again = SaveWriter.to(file, HEADER, notices::add)) {
      again.began(GAME.upTo(20));
      again.began(GAME.upTo(10));
    }
    assertThat(folder.resolve("game-2.jsonl")).hasContent(SaveText.of(reseated, GAME.upTo(60)));
    assertThat(notices).hasSize(1);
  }

  @Test
  void aPositionIsKeptUnlessItIsAsThisGuardWroteIt() {
    Path file = TestGames.write(folder.resolve("p.yaml"), "player1: {} # typed");
    guard.write(file, FileKind.POSITION, "player1: {} # first");
    guard.write(file, FileKind.POSITION, "player1: {} # second");
    TestGames.write(file, "player1: {} # edited");
    guard.write(file, FileKind.POSITION, "player1: {} # third");

    assertThat(folder.toFile().list()).containsOnly("p.yaml", "p-2.yaml", "p-3.yaml");
    assertThat(folder.resolve("p-2.yaml")).content().endsWith("typed");
    assertThat(folder.resolve("p-3.yaml")).content().endsWith("edited");
  }

  @Test
  void aWriteThatFailsHalfwayLeavesNoFileAndNoFolder() {
    AtomicFile.Content tooMuch =
        out -> {
          out.write(1);
          throw new IOException("No space left on device");
        };
    assertThatThrownBy(() -> AtomicFile.draft(folder.resolve("a/b/c.pdf"), tooMuch))
        .hasMessageContaining("No space");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aMoveIsTriedAgainWhileTheFileIsHeldButNotForEver() throws IOException {
    AtomicInteger tries = new AtomicInteger();
    AtomicFile.Move heldTwice =
        () -> {
          if (tries.incrementAndGet() % 3 != 0) {
            throw new AccessDeniedException("scanned");
          }
        };
    AtomicFile.retrying(8, heldTwice);
    assertThat(tries).hasValue(3);
    assertThatThrownBy(() -> AtomicFile.retrying(2, heldTwice)).hasMessage("scanned");
  }

  @Test
  void withoutLocksAFileCanStillBeClaimed() throws IOException {
    Path file = folder.resolve("game.jsonl");
    SaveLock.Locking unsupported =
        channel -> {
          throw new IOException("No locks available");
        };
    try (SaveLock lock = SaveLock.tryAcquire(file, unsupported).orElseThrow()) {
      assertThat(SaveLock.tryAcquire(lock.file(), unsupported)).isEmpty();
    }
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aGameWhoseFileAnotherHasTakenMovesToANewOne() {
    Path file = folder.resolve("game.jsonl");
    try (SaveWriter writer = SaveWriter.to(file, HEADER, notices::add)) {
      writer.began(GAME.upTo(10));
      TestGames.write(file, HALFWAY);
      writer.happened(GAME.start(), GAME.events().subList(10, 20));
    }
    assertThat(file).hasContent(HALFWAY);
    assertThat(folder.resolve("game-2.jsonl")).hasContent(SaveText.of(HEADER, GAME.upTo(20)));
    assertThat(notices).singleElement().asString().contains("game-2.jsonl");
  }
}
