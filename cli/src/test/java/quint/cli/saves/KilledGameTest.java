package quint.cli.saves;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import quint.cli.CommandRunner;
import quint.cli.Quint;
import quint.effects.Packs;
import quint.engine.Dice;
import quint.engine.PlayerId;
import quint.engine.Transcript;
import quint.saves.internal.Autosaves;
import quint.saves.internal.GameFile;
import quint.saves.internal.GameFiles;

/** Plays in real processes, which are killed while they save an answer or an undo. */
class KilledGameTest {
  private static final Packs PACKS = new Packs();
  private static final GameFiles FILES = new GameFiles(PACKS);

  @TempDir Path folder;

  @Test
  @Timeout(120)
  void aRunningCopyKeepsItsFileUntilItIsKilled() throws IOException, InterruptedException {
    Path save = folder.resolve("game.jsonl");
    Object[] rival = {"play", "--player1", "random", "--seed", 2, "--save", save};
    Process game = start(1, folder, save);
    try {
      awaitPrompt(game);

      assertThat(new Autosaves(folder).toContinue(PACKS, notice -> {})).isEmpty();
      assertThat(new CommandRunner(folder).run(rival).err()).contains("Another running game");
      assertThat(FILES.open(save).transcript().seed()).isEqualTo(1);
      assertThat(FILES.open(folder.resolve("game-2.jsonl")).transcript().seed()).isEqualTo(2);
    } finally {
      game.destroyForcibly().waitFor();
    }

    assertThat(
            new Autosaves(folder).toContinue(PACKS, notice -> {}).orElseThrow().transcript().seed())
        .isEqualTo(1);
    assertThat(new CommandRunner(folder).run(rival).err()).doesNotContain("Another running game");
    assertThat(FILES.open(save).transcript().seed()).isEqualTo(2);
  }

  @Test
  @Tag("slow")
  @Timeout(900)
  void fiftyKillsLoseNothingButTheLastAnswer() throws IOException, InterruptedException {
    Dice dice = new Dice(1);
    for (int kill = 0; kill < 50; kill++) {
      Path home = Files.createDirectory(folder.resolve("kill" + kill));
      Transcript unbroken = played(kill, Collections.nCopies(2_000, "1"));
      List<String> lines = lines(1 + dice.below(Math.min(30, answers(unbroken) - 1)));
      int before = answers(played(kill, lines.subList(0, lines.size() - 1)));
      int after = answers(played(kill, lines));

      typeAndKill(start(kill, home, home.resolve("named.jsonl")), lines, dice.below(4_000_000));

      GameFile autosave = new Autosaves(home).toContinue(PACKS, notice -> {}).orElseThrow();
      for (Path file : List.of(autosave.path(), home.resolve("named.jsonl"))) {
        Transcript left = FILES.open(file).transcript();
        assertThat(left.events()).isEqualTo(unbroken.events().subList(0, left.events().size()));
        assertThat(answers(left)).as("%s after %s", file, lines).isIn(before, after);
      }
    }
  }

  /** Every third line is an undo, so that a kill can also land in the replacing of the file. */
  private static List<String> lines(int count) {
    return IntStream.rangeClosed(1, count).mapToObj(line -> line % 3 == 0 ? "undo" : "1").toList();
  }

  /** The game that those lines leave when nothing is killed. */
  private Transcript played(int seed, List<String> lines) throws IOException {
    Path save = Files.createTempDirectory(folder, "whole").resolve("game.jsonl");
    new CommandRunner(folder)
        .typing(lines.toArray(String[]::new))
        .run("play", "--tui", "--seed", seed, "--save", save);
    return FILES.open(save).transcript();
  }

  private static void typeAndKill(Process game, List<String> lines, int nanosLater)
      throws IOException, InterruptedException {
    try {
      OutputStream keyboard = game.getOutputStream();
      for (String line : lines) {
        awaitPrompt(game);
        keyboard.write((line + "\n").getBytes(StandardCharsets.UTF_8));
        keyboard.flush();
      }
      LockSupport.parkNanos(nanosLater);
    } finally {
      game.destroyForcibly().waitFor();
    }
  }

  private static int answers(Transcript game) {
    return (int)
        game.decisions().stream()
            .filter(decision -> decision.chooser() == PlayerId.PLAYER1)
            .count();
  }

  private static Process start(int seed, Path home, Path save) throws IOException {
    ProcessBuilder command =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-cp",
            System.getProperty("java.class.path"),
            Quint.class.getName(),
            "play",
            "--tui",
            "--seed",
            String.valueOf(seed),
            "--save",
            save.toString());
    command.environment().put("QUINT_HOME", home.toString());
    return command.redirectErrorStream(true).start();
  }

  private static void awaitPrompt(Process game) throws IOException {
    StringBuilder shown = new StringBuilder();
    while (shown.indexOf("\n> ", shown.length() - 3) < 0) {
      int next = game.getInputStream().read();
      assertThat(next).as("the game stopped after: %s", shown).isNotNegative();
      shown.append((char) next);
    }
  }
}
