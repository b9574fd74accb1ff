package quint.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.util.LogbackMDCAdapter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
  void aFolderThatCannotBeMadeStopsNothing() throws IOException {
    Path inTheWay = Files.writeString(home.resolve("logs"), "mine");
    log(inTheWay.resolve("quint.log"), "lost");
    assertThat(inTheWay).hasContent("mine");
  }

  private static void log(Path file, String message) {
    LoggerContext logs = new LoggerContext();
    logs.setMDCAdapter(new LogbackMDCAdapter());
    LogFile.send(logs, file);
    logs.getLogger("test").warn(message);
    logs.stop();
  }
}
