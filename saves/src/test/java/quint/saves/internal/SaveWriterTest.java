package quint.saves.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static quint.saves.TestGames.HEADER;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.engine.Match;
import quint.engine.Seat;
import quint.engine.Transcript;
import quint.saves.Saves;
import quint.saves.TestGames;

class SaveWriterTest {
  private static final Transcript GAME = TestGames.finished(2);

  private final List<String> trouble = new ArrayList<>();
  @TempDir Path folder;

  @Test
  void theFileHasEveryAnswerBeforeTheNextIsAskedForAndFollowsARewind() throws IOException {
    Path file = folder.resolve("new/folder/game.jsonl");
    List<CompletableFuture<Integer>> questions = new ArrayList<>();
    Seat seat =
        view -> {
          questions.add(new CompletableFuture<>());
          return questions.get(questions.size() - 1);
        };
    try (SaveWriter writer = SaveWriter.to(file, HEADER, trouble::add);
        Match match = new Match(GAME.upTo(0), seat, seat, Runnable::run)) {
      match.listen(writer);
      assertThat(match.start()).isNotDone();
      for (int answer = 0; answer < 20; answer++) {
        if (answer == 12) {
          match.rewind(match.transcript().upTo(match.transcript().decisions().get(3).at()));
        }
        questions.get(questions.size() - 1).complete(answer % 2);
        assertThat(file).hasContent(SaveText.of(HEADER, match.transcript()));
      }
    }
    assertThat(trouble).isEmpty();
    try (Stream<Path> left = Files.list(file.getParent())) {
      assertThat(left).containsExactly(file);
    }
  }

  @Test
  void aFailureIsReportedOnceAndTheWholeGameIsSavedWhenItPasses() throws IOException {
    Path inTheWay = TestGames.write(folder.resolve("saves"), "");
    try (SaveWriter writer = SaveWriter.to(inTheWay.resolve("game.jsonl"), HEADER, trouble::add)) {
      writer.began(GAME.upTo(10));
      writer.happened(GAME.start(), GAME.events().subList(10, 20));
      assertThat(trouble)
          .singleElement()
          .asString()
          .contains("can't be saved", "is a file, not a folder");

      assertThat(writer.isUpToDate()).isFalse();

      Files.delete(inTheWay);
      writer.happened(GAME.start(), GAME.events().subList(20, 30));
      assertThat(writer.file()).hasContent(SaveText.of(HEADER, GAME.upTo(30)));
      assertThat(writer.isUpToDate()).isTrue();
      assertThat(trouble).hasSize(2).last().asString().startsWith("Saving works again");
    }
  }

  @Test
  void aSaveThatIsDeletedMidGameIsWrittenAgain() throws IOException {
    Path file = folder.resolve("game.jsonl");
    try (SaveWriter writer = SaveWriter.to(file, HEADER, trouble::add)) {
      writer.began(GAME.upTo(10));
      Files.delete(file);
      writer.happened(GAME.start(), GAME.events().subList(10, 20));
    }
    assertThat(file).hasContent(SaveText.of(HEADER, GAME.upTo(20)));
  }

  @Test
  void twoGamesNeverWriteOneFile() throws IOException {
    Path file = folder.resolve("game.jsonl");
    try (SaveWriter first = SaveWriter.to(file, HEADER, trouble::add);
        SaveWriter second = SaveWriter.to(folder.resolve("./game.jsonl"), HEADER, trouble::add)) {
      first.began(GAME.upTo(10));
      second.began(GAME.upTo(20));

      assertThat(file).hasContent(SaveText.of(HEADER, GAME.upTo(10)));
      assertThat(folder.resolve("game-2.jsonl")).hasContent(SaveText.of(HEADER, GAME.upTo(20)));
      assertThat(trouble)
          .singleElement()
          .asString()
          .contains("Another running game", "game-2.jsonl");
      assertThatThrownBy(() -> Saves.write(file, HEADER, GAME))
          .hasMessage("a running game is writing it");
    }
    Saves.write(file, HEADER, GAME);
    assertThat(file).hasContent(SaveText.of(HEADER, GAME));
  }

  @Test
  void anInterruptedThreadStillSaves() {
    Path file = folder.resolve("game.jsonl");
    try (SaveWriter writer = SaveWriter.to(file, HEADER, trouble::add)) {
      Thread.currentThread().interrupt();
      writer.began(GAME.upTo(10));
      writer.happened(GAME.start(), GAME.events().subList(10, 20));
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
    assertThat(file).hasContent(SaveText.of(HEADER, GAME.upTo(20)));
  }

  @Test
  void aReaderSeesAllOfTheOldFileOrAllOfTheNew() throws IOException {
    Path file = TestGames.write(folder.resolve("settings"), "a".repeat(100_000));
    try (InputStream openedBefore = Files.newInputStream(file)) {
      AtomicFile.replace(file, "b");

      assertThat(openedBefore).hasContent("a".repeat(100_000));
    }
    assertThat(file).hasContent("b");
    assertThatThrownBy(() -> AtomicFile.replace(folder, "b")).hasMessage("it is a folder");
  }
}
