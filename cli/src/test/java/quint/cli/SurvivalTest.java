package quint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What commands do when the world around them is broken. */
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SurvivalTest {
  @TempDir Path home;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--help",
        "completion",
        "play --tui",
        "play --player1 easy",
        "puzzle --tui",
        "puzzle --tier 1 --count 10000",
        "solve ../saves/examples/win-in-one.yaml",
        "show ../saves/examples/block.yaml",
        "replay ../saves/examples/finished.jsonl",
        "outcomes ../saves/examples/block.yaml",
        "explain ../saves/examples/block.yaml",
        "simulate --games 2 --json"
      })
  void aClosedPipeEndsQuietlyButAFullDiskIsAnError(String command) {
    Object[] args = command.split(" ");
    CommandRunner.Result closed =
        new CommandRunner(home).writingTo(failing("Broken pipe")).run(args);
    assertThat(closed.status()).isZero();
    assertThat(closed.err()).doesNotContain("pipe");

    CommandRunner.Result full =
        new CommandRunner(home).writingTo(failing("No space left")).run(args);
    assertThat(full.status()).isEqualTo(1);
    assertThat(full.err()).endsWith("quint: the output can't be written: No space left\n");
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void aClosedPipeIsKnownInAnyLanguage() throws IOException, InterruptedException {
    Path pipe = home.resolve("pipe");
    assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor()).isZero();
    RandomAccessFile reader = new RandomAccessFile(pipe.toFile(), "rw");
    try (reader;
        OutputStream german =
            new FileOutputStream(pipe.toFile()) {
              @Override
              public void write(byte[] bytes) throws IOException {
                throw new IOException("Datenübergabe unterbrochen");
              }
            }) {
      assertThat(new CommandRunner(home).writingTo(german).run("completion").status()).isZero();
    }
  }

  @Test
  void aFailedCheckFailsEvenIfNobodyReadsIt() throws IOException {
    Files.writeString(home.resolve("pack.yaml"), "extends: abbey\ncarts: {}\n");
    CommandRunner unread = new CommandRunner(home).writingTo(failing("Broken pipe"));
    assertThat(unread.run("check", home).status()).isEqualTo(1);
    assertThat(unread.run("test", "abbey", "--only", "gardener").status()).isZero();
  }

  @Test
  void aStackTraceAppearsOnlyWithDebug() {
    CommandRunner session = new CommandRunner(home).writingTo(failing("No space left"));
    assertThat(session.run("completion").err()).hasLineCount(1);
    assertThat(session.run("completion", "--debug").err()).contains("\tat ");
    assertThat(session.run("--debug", "completion").err()).contains("\tat ");
  }

  @Test
  void runningOutOfMemoryGetsAPlainMessageWhateverWrapsIt() {
    OutputStream greedy =
        new OutputStream() {
          @Override
          public void write(int data) {
            throw new IllegalStateException(new OutOfMemoryError());
          }
        };
    CommandRunner.Result result = new CommandRunner(home).writingTo(greedy).run("--version");
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).startsWith("quint: out of memory.").hasLineCount(1);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aClosedInputIsTheEndOfInputAndAnUnlistedUserKeepsFilesUnderHome() throws Exception {
    ProcessBuilder builder = inShell("'-Duser.home=?' quint.cli.Quint play --tui <&-");
    builder.environment().remove("QUINT_HOME");
    builder.environment().remove("XDG_DATA_HOME");
    builder.environment().put("HOME", home.toString());

    CommandRunner.Result result = CommandRunner.Result.of(builder.start());

    assertThat(result.status()).isZero();
    assertThat(result.out()).endsWith("> \n").doesNotContain("is not an answer");
    assertThat(result.err()).contains(home.resolve(".local/share/quint/autosaves").toString());
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aNameThatTheLocaleCannotSpellComesWithTheRemedy() throws Exception {
    // The shell makes the name, since this JVM's own locale may not be able to.
    ProcessBuilder builder = inShell("quint.cli.Quint show \"$(printf '\\303\\251.yaml')\"");
    builder.environment().put("LC_ALL", "C");
    assertThat(CommandRunner.Result.of(builder.start()).err()).contains("Set LC_ALL=C.UTF-8");
  }

  /** Java treats SIGTERM as it does Ctrl-C, and a test's process may inherit an ignored SIGINT. */
  @Test
  @EnabledOnOs(OS.LINUX)
  void aSignalEndsTheProcessWithItsAutosaveNamedAndWhole() throws Exception {
    Process game = inShell("quint.cli.Quint play --tui").start();
    try {
      for (int shown = 0; shown != '>'; shown = game.getInputStream().read()) {
        assertThat(shown).isNotNegative();
      }
      game.toHandle().destroy();
      CommandRunner.Result result = CommandRunner.Result.of(game);

      assertThat(result.status()).isEqualTo(128 + 15);
      try (Stream<Path> files = Files.list(home.resolve("autosaves"))) {
        Path autosave =
            files.filter(file -> file.toString().endsWith(".jsonl")).findAny().orElseThrow();
        assertThat(result.err()).contains("quint play --load", autosave.toString());
        assertThat(
                new CommandRunner(home).run("show", autosave, "--json").json().get("turn").asInt())
            .isEqualTo(1);
      }
    } finally {
      game.destroyForcibly();
    }
  }

  private ProcessBuilder inShell(String javaArguments) {
    ProcessBuilder builder =
        new ProcessBuilder(
            "sh",
            "-c",
            "exec \"$0\" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp \"$1\" " + javaArguments,
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            System.getProperty("java.class.path"));
    builder.environment().put("QUINT_HOME", home.toString());
    return builder;
  }

  private static OutputStream failing(String reason) {
    return new OutputStream() {
      @Override
      public void write(int data) throws IOException {
        throw new IOException(reason);
      }
    };
  }
}
