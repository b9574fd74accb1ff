package quint.cli.internal.lan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.cli.Quint;

/** Real processes, over loopback. {@link LanCommandsTest} runs the same commands within one. */
@Tag("slow")
@Timeout(240)
final class TwoProcessesTest {
  private final List<Process> started = new ArrayList<>();
  @TempDir Path folder;

  private Process start(String side, String... args) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> line =
        new ArrayList<>(
            List.of(
                java,
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Quint.class.getName()));
    line.addAll(List.of(args));
    line.addAll(List.of("--save", folder.resolve(side + ".jsonl").toString()));
    ProcessBuilder builder =
        new ProcessBuilder(line)
            .redirectOutput(folder.resolve(side + ".out").toFile())
            .redirectError(folder.resolve(side + ".err").toFile());
    builder.environment().put("QUINT_HOME", folder.resolve(side).toString());
    builder.environment().put("QUINT_NETWORK", "loopback");
    builder.environment().remove("DISPLAY");
    Process process = builder.start();
    started.add(process);
    return process;
  }

  private Process host(int port, String seat) throws IOException {
    return start(
        "host", "host", "--port", Integer.toString(port), "--bind", "127.0.0.1", "--as", seat);
  }

  private Process guest(int port, String seat) throws IOException {
    return start("guest", "join", "127.0.0.1:" + port, "--as", seat);
  }

  private Matcher awaitText(String file, String regex) throws IOException {
    Pattern pattern = Pattern.compile(regex);
    await()
        .atMost(Duration.ofSeconds(100))
        .until(() -> pattern.matcher(Files.readString(folder.resolve(file))).find());
    Matcher found = pattern.matcher(Files.readString(folder.resolve(file)));
    assertThat(found.find()).isTrue();
    return found;
  }

  private int port() throws IOException {
    return Integer.parseInt(awaitText("host.err", "Listening on 127.0.0.1:(\\d+)\n").group(1));
  }

  private List<String> events(String side) throws IOException {
    return Files.readAllLines(folder.resolve(side + ".jsonl")).stream().skip(1).toList();
  }

  private void assertBothFinish(Process host, Process guest) throws Exception {
    assertThat(guest.waitFor()).as(Files.readString(folder.resolve("guest.err"))).isZero();
    assertThat(host.waitFor()).as(Files.readString(folder.resolve("host.err"))).isZero();
    assertThat(events("guest")).isEqualTo(events("host")).last().asString().contains("end-game");
  }

  @AfterEach
  void stopWhatIsLeft() throws InterruptedException {
    for (Process process : started) {
      process.destroyForcibly().waitFor();
    }
  }

  @Test
  void theyFinishAGameWithIdenticalLogs() throws Exception {
    Process host = host(0, "classic");

    assertBothFinish(host, guest(port(), "classic"));
  }

  @ParameterizedTest
  @CsvSource({"true,false", "false,true", "true,true"})
  void aKilledProcessIsStartedAgainAndTheGameGoesOn(boolean killHost, boolean killGuest)
      throws Exception {
    // The side that dies has a person in it, who holds the game open by not answering.
    Process host = host(0, killHost ? "human" : "classic");
    int port = port();
    Process guest = guest(port, killHost ? "classic" : "human");
    awaitText(killHost ? "host.out" : "guest.out", "> ");
    List<String> before = events(killHost ? "host" : "guest");

    if (killGuest) {
      guest.destroyForcibly().waitFor();
    }
    if (killHost) {
      host.destroyForcibly().waitFor();
      host = host(port, "classic");
    }
    if (killGuest) {
      guest = guest(port(), "classic");
    }

    assertBothFinish(host, guest);
    assertThat(events("host")).startsWith(before.toArray(String[]::new));
  }
}
