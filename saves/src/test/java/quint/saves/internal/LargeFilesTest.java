package quint.saves.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static quint.saves.TestGames.FILES;
import static quint.saves.TestGames.HEADER;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import quint.effects.Pack;
import quint.engine.Event;
import quint.engine.Transcript;
import quint.saves.Positions;
import quint.saves.SaveHeader;
import quint.saves.Saves;
import quint.saves.TestGames;
import quint.saves.internal.position.PositionText;

/** Whatever Quint writes, it reads. */
class LargeFilesTest {
  private static final String ENDLESS =
      "extends: abbey\nturn-limit: 1000000\nturn: [make-room, play-a-card, refill-hand]\n";

  @TempDir Path folder;

  @Test
  void aLongGameOpensWithItsEqualEventsShared() throws IOException {
    Set<Event> objects = Collections.newSetFromMap(new IdentityHashMap<>());
    Transcript opened = savedAndOpened(30_000);
    objects.addAll(opened.events());
    assertThat(objects.size()).isLessThan(opened.events().size() / 2);
  }

  @Test
  @Tag("slow")
  void aSaveOfOver64MegabytesOpens() throws IOException {
    savedAndOpened(400_000);
    assertThat(Files.size(folder.resolve("long.jsonl"))).isGreaterThan(64 << 20);
  }

  @Test
  void aPositionWithAPackOfOverAMegabyteOpens() {
    Pack pack = pack("extends: abbey\n" + "#\t\"\u201cquoted\u201d\u00a0\\ text\n".repeat(50_000));
    Transcript game = TestGames.random(pack, 1, 10);
    Path file = TestGames.write(folder.resolve("position.yaml"), Positions.write(pack, game));

    assertThat(file.toFile()).size().isGreaterThan(1 << 20);
    assertThat(FILES.open(file).table()).isEqualTo(game.table());
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aSaveMayComeThroughAPipe() throws IOException, InterruptedException {
    Transcript game = TestGames.finished(2);
    Path save = TestGames.write(folder.resolve("game.jsonl"), SaveText.of(HEADER, game));
    Path pipe = folder.resolve("pipe");
    new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor();
    Process writer = new ProcessBuilder("cp", save.toString(), pipe.toString()).start();
    try {
      assertThat(FILES.open(pipe).transcript().events()).isEqualTo(game.events());
    } finally {
      writer.destroy();
    }
  }

  @Test
  void yamlThatCouldNotBeReadAgainIsNotWritten() {
    assertThatThrownBy(() -> PositionText.readable("#".repeat((12 << 20) + 1)))
        .hasMessageContaining("too big to read again");
    assertThatThrownBy(() -> PositionText.readable("[" + "a,".repeat(500_001) + "]"))
        .hasMessageContaining("too big to read again");
  }

  private Transcript savedAndOpened(int answers) throws IOException {
    Pack pack = pack(ENDLESS);
    Transcript game = TestGames.random(pack, 1, answers);
    Path file = folder.resolve("long.jsonl");
    Saves.write(file, new SaveHeader(pack, HEADER.player1(), HEADER.player2()), game);
    Transcript opened = FILES.open(file).transcript();
    assertThat(opened.events()).isEqualTo(game.events());
    return opened;
  }

  private Pack pack(String yaml) {
    return TestGames.PACKS.load(TestGames.write(folder.resolve("big.yaml"), yaml));
  }
}
