package quint.cli.internal.lan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.cli.CommandRunner;
import quint.web.internal.wire.Invitation;

@Timeout(120)
final class ServeCommandTest {
  @TempDir Path home;

  private CommandRunner runner() {
    return new CommandRunner(home).with("QUINT_NETWORK", "loopback");
  }

  @Test
  void itShowsHowToJoinAndStopsAtCtrlC() throws IOException {
    CommandRunner runner = runner();
    CompletableFuture<CommandRunner.Result> serving = new CompletableFuture<>();
    new Thread(
            () ->
                serving.complete(
                    runner.run(
                        "serve", "--port", 0, "--bind", "127.0.0.1", "--player2", "expert:2")))
        .start();
    await().atMost(Duration.ofSeconds(60)).until(() -> runner.errSoFar().contains("Ctrl-C"));
    Matcher open =
        Pattern.compile("(?m)^Open (http://127\\.0\\.0\\.1:(\\d+)/)#(\\w{6})$")
            .matcher(runner.errSoFar());
    assertThat(open.find()).isTrue();

    List<String> modules = new ArrayList<>();
    for (String line : runner.errSoFar().lines().takeWhile(line -> line.startsWith("█")).toList()) {
      modules.add(line.replaceAll("[█▀]", ".").replaceAll("[▄ ]", "#"));
      modules.add(line.replaceAll("[█▄]", ".").replaceAll("[▀ ]", "#"));
    }
    assertThat(modules)
        .containsSequence(
            Invitation.of(open.group(1), open.group(3)).qr().stream()
                .map(row -> "...." + row + "....")
                .toList());

    CommandRunner.Result second = runner().run("serve", "--port", open.group(2));
    assertThat(second.status()).isEqualTo(1);
    assertThat(second.err()).contains("Port " + open.group(2) + " is busy", "Add --port");

    assertThat(runner.interrupt()).isTrue();
    assertThat(serving.join().status()).isZero();
    assertThat(serving.join().out()).isEmpty();
    new ServerSocket(Integer.parseInt(open.group(2)), 1, InetAddress.getLoopbackAddress()).close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--clock|5|2|--clock must be from 10 to 3,600",
        "--public-url|example.org|1|is not a public address",
        "--player3|human|1|no seat for --player3"
      })
  void badOptionsAreExplained(String option, String value, int status, String words) {
    CommandRunner.Result result = runner().run("serve", "--port", 0, option, value);

    assertThat(result.status()).isEqualTo(status);
    assertThat(result.err()).contains(words);
  }
}
