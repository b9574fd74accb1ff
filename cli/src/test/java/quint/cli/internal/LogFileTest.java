package quint.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.util.LogbackMDCAdapter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogFileTest {
  @TempDir Path home;

  @Test
  void logsInAnyFolderAndSetsALongLogAside() throws IOException {
    Path log = home.resolve("100% (mine)").resolve("quint.log");
    log(log, "x".repeat(1 << 20));
    log(log, "first");
    log(log, "second");
    assertThat(log).content().containsSubsequence("first", "second").hasLineCount(2);
    assertThat(Path.of(log + ".old")).content().contains("xxx");
  }

  @Test
  void oneLongRunKeepsOnlyItsLastTwoMegabytes() {
    Path log = home.resolve("quint.log");

    log(log, IntStream.range(0, 50).mapToObj(n -> n + "x".repeat(100_000)).toArray(String[]::new));

    assertThat(log).content().contains(": 49x").hasLineCount(6);
    assertThat(Path.of(log + ".old")).content().contains(": 43x").hasLineCount(11);
    assertThat(home.toFile().list()).hasSize(2);
  }

  @Test
  void aFolderThatCannotBeMadeStopsNothing() throws IOException {
    Path inTheWay = Files.writeString(home.resolve("logs"), "mine");
    log(inTheWay.resolve("quint.log"), "lost");
    assertThat(inTheWay).hasContent("mine");
  }

  private static void log(Path file, String... messages) {
    LoggerContext logs = new LoggerContext();
    logs.setMDCAdapter(new LogbackMDCAdapter());
    LogFile.send(logs, file);
    List.of(messages).forEach(logs.getLogger("test")::warn);
    logs.stop();
  }
}
