package quint.cli.internal.lan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.cli.CommandRunner;
import quint.cli.bots.BotCommandsTest;
import quint.net.internal.discovery.Address;

/** Host and join as scripts run them. Nothing here leaves the loopback adapter. */
@Timeout(120)
final class LanCommandsTest {
  private static final Pattern LISTENING = Pattern.compile("Listening on (127\\.0\\.0\\.1:\\d+)\n");

  @TempDir Path folder;
  private CommandRunner host;
  private CommandRunner guest;
  private CompletableFuture<CommandRunner.Result> hosting;

  @BeforeEach
  void twoMachines() {
    host = new CommandRunner(folder.resolve("host")).with("QUINT_NETWORK", "loopback");
    guest = new CommandRunner(folder.resolve("guest")).with("QUINT_NETWORK", "loopback");
  }

  /** Starts a host, and gives the address that it prints. */
  private String host(Object... options) {
    Object[] line =
        Stream.concat(Stream.of("host", "--port", 0, "--bind", "127.0.0.1"), Stream.of(options))
            .toArray();
    hosting = CompletableFuture.supplyAsync(() -> host.run(line), task -> new Thread(task).start());
    await()
        .atMost(Duration.ofSeconds(60))
        .until(() -> hosting.isDone() || LISTENING.matcher(host.errSoFar()).find());
    Matcher listening = LISTENING.matcher(host.errSoFar());
    assertThat(listening.find()).as(host.errSoFar()).isTrue();
    return listening.group(1);
  }

  private List<String> events(String file) throws IOException {
    return Files.readAllLines(folder.resolve(file)).stream().skip(1).toList();
  }

  @Test
  void twoComputersPlayOneGameAndSaveTheSameLog() throws IOException {
    String address = host("--as", "classic", "--seed", 7, "--save", folder.resolve("h"));

    CommandRunner.Result joined =
        guest.run("join", address, "--as", "classic", "--save", folder.resolve("g"));

    assertThat(joined.status()).as(joined.err()).isZero();
    assertThat(joined.err()).contains("The host chose the deal");
    assertThat(hosting.join().status()).isZero();
    assertThat(events("g")).isEqualTo(events("h")).last().asString().contains("end-game");
  }

  @Test
  void aBotsNotesStayOnItsOwnSide() throws IOException {
    BotCommandsTest.assumePython();
    String address =
        host("--as", BotCommandsTest.FIRST, "--seed", 7, "--save", folder.resolve("h"));

    CommandRunner.Result joined =
        guest.run("join", address, "--as", "classic", "--save", folder.resolve("g"));

    assertThat(joined.err()).contains("Playing against first.");
    assertThat(hosting.join().status()).isZero();
    assertThat(events("h"))
        .anyMatch(line -> line.contains("the first will do"))
        .hasSameSizeAs(events("g"));
    assertThat(Files.readString(folder.resolve("g")) + joined.out())
        .contains("end-game")
        .doesNotContain("the first will do", "python3");
  }

  @Test
  void theOtherSideLearnsOnlyThatABotHasFailed() {
    BotCommandsTest.assumePython();
    String address = host("--as", "bot:python3 -c '1/0'", "--name", "Ann");

    CommandRunner.Result joined = guest.run("join", address, "--as", "classic");

    assertThat(joined.err())
        .contains("the bot that played there has failed")
        .doesNotContain("python3", "ZeroDivision");
    assertThat(hosting.join().err())
        .contains("exited with status 1.", "ZeroDivisionError", "The game is saved")
        .doesNotContain("seed");
  }

  @Test
  void aGuestBringsADeckFileAndIsToldWhatIsWrongWithOne() throws IOException {
    String address =
        host("--as", "easy", "--pack", "../examples/tug", "--decks", "village", "--name", "Ann");
    Path deck = Files.writeString(folder.resolve("geese.txt"), "4 Goose\n3 ox\n1 smith\n");
    CommandRunner.Result refused = guest.run("join", address, "--as", "easy", "--decks", deck);
    assertThat(refused.status()).isOne();
    assertThat(refused.err()).contains("geese.txt:1: ", "4 copies of Goose");

    Files.writeString(deck, "3 Goose\n3 ox\n2 smith\n");
    assertThat(guest.run("join", address, "--as", "easy", "--decks", deck).out())
        .contains("Decks: Village (Ann) and Geese (You).");
    assertThat(hosting.join().status()).isZero();
  }

  @Test
  void aPersonChatsAndResigns() {
    String address = host("--as", "classic", "--seed", 7, "--name", "Ann");

    CommandRunner.Result joined =
        guest.typing("say good luck", "1", "resign").run("join", address, "--tui", "--name", "Bob");

    assertThat(joined.status()).as(joined.err()).isZero();
    assertThat(joined.out()).contains("Ann wins");
    assertThat(hosting.join().out()).contains("Bob: good luck", "You win");
  }

  @Test
  void theEndOfInputLeavesAndTheSameCommandsTakeTheGameUpAgain() throws IOException {
    String address = host("--as", "classic", "--save", folder.resolve("h"));
    assertThat(guest.typing("1").run("join", address, "--tui").status()).isZero();
    assertThat(hosting.join().status()).isOne();
    assertThat(hosting.join().err()).contains("has left", "saved");
    List<String> before = events("h");
    twoMachines();

    CommandRunner.Result joined =
        guest.run(
            "join", host("--as", "classic"), "--as", "classic", "--save", folder.resolve("g"));

    assertThat(joined.err()).contains("Going on with your saved game");
    assertThat(hosting.join().status()).isZero();
    assertThat(events("g")).startsWith(before.toArray(String[]::new));
  }

  @Test
  void aWrongPasswordOrABusyPortFailsAndTheHostWaitsOn() {
    String address = host("--as", "random", "--password", "sesame");

    CommandRunner.Result wrong =
        guest.run("join", address, "--as", "random", "--password", "barley");
    CommandRunner.Result busy =
        guest.run("host", "--as", "random", "--port", Address.parse(address).port());
    CommandRunner.Result right =
        guest.with("QUINT_PASSWORD", "sesame").run("join", address, "--as", "random");

    assertThat(wrong.status()).isOne();
    assertThat(wrong.err()).contains("Wrong password");
    assertThat(busy.status()).isOne();
    assertThat(busy.err()).containsPattern("is busy.*Add --port \\d+");
    assertThat(right.status()).isZero();
    assertThat(hosting.join().status()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "join attic --tui, 1, Unknown name",
    "join attic:x --tui, 2, 1 to 65535",
    "host --port 70000 --tui, 2, --port must be",
    "host --bind attic --tui, 1, --bind needs an address",
    "host --load game --seed 1, 2, leave out",
    "expo --idle 0, 2, --idle must be"
  })
  void aMistakeIsNamed(String line, int status, String words) {
    CommandRunner.Result result = guest.run((Object[]) line.split(" "));

    assertThat(result.status()).isEqualTo(status);
    assertThat(result.err()).contains(words);
  }
}
