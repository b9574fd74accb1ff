package quint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConventionsTest {
  @TempDir Path home;

  @Test
  void wrongUsageExitsWithTwoAndSuggestsACommand() {
    CommandRunner.Result result = new CommandRunner(home).run("simulat");
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
    assertThat(result.err())
        .contains("no command \"simulat\"", "Did you mean simulate?", "quint --help");
    assertThat(new CommandRunner(home).run("show", "a.yaml", "b.yaml").err())
        .contains("\"b.yaml\" is one argument too many");
  }

  @Test
  void aPackNamedInAnotherCommandsWayGetsThisOnes() {
    assertThat(new CommandRunner(home).run("simulate", "feast").err())
        .contains("write --pack feast");
    assertThat(new CommandRunner(home).run("check", "--pack", "feast").err())
        .contains("without --pack");
  }

  @ParameterizedTest
  @CsvSource({
    "--games,   1e6,                  is not a whole number",
    "--seed,    99999999999999999999, is too large",
    "--threads, 4294967297,           is too large"
  })
  void aBadNumberIsRefusedInPlainWords(String option, String typed, String reason) {
    CommandRunner.Result result = new CommandRunner(home).run("simulate", option, typed);
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains(option, '"' + typed + "\" " + reason);
  }

  @Test
  void theHelpCommandGivesWhatTheFlagDoes() {
    CommandRunner session = new CommandRunner(home);
    assertThat(session.run("help")).isEqualTo(session.run("--help"));
    assertThat(session.run("help", "show")).isEqualTo(session.run("show", "--help"));
    CommandRunner.Result unknown = session.run("help", "simulat");
    assertThat(unknown.status()).isEqualTo(2);
    assertThat(unknown.err()).contains("no command \"simulat\"", "Did you mean simulate?");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aDesktopWithNoDisplayForJavaIsNamedAsTheCause() {
    assertThat(new CommandRunner(home).with("WAYLAND_DISPLAY", "wayland-0").run().err())
        .containsOnlyOnce("Xwayland");
  }

  @Test
  void everyCommandHasExamplesOfItsOwnAndTakesTheCommonOptions() {
    List<String> commands =
        Pattern.compile("(?m)^  (?!quint|help)([a-z]+) ")
            .matcher(new CommandRunner(home).run("--help").out())
            .results()
            .map(found -> found.group(1))
            .toList();
    assertThat(commands).contains("play", "completion");
    for (String command : commands) {
      assertThat(new CommandRunner(home).run(command, "--help").out())
          .contains("--plugin", "--debug")
          .containsPattern("Examples:\\s+.*quint " + command);
    }
  }

  @Test
  void helpIsColouredOnlyOnATerminalThatAllowsIt() {
    assertThat(new CommandRunner(home).onATerminal().run("--help").out()).contains("\033[");
    assertThat(new CommandRunner(home).run("--help").out())
        .contains("Examples:")
        .doesNotContain("\033");
    assertThat(new CommandRunner(home).onATerminal().with("NO_COLOR", "1").run("--help").out())
        .doesNotContain("\033");
  }

  @Test
  void controlCharactersInUsersTextAreShownNotObeyed() {
    assertThat(new CommandRunner(home).run("é\033[2J\r").err())
        .contains("é\\u001b[2J\\u000d")
        .doesNotContain("\033");
  }

  @Test
  void printsItsVersionAndACompletionScript() {
    assertThat(new CommandRunner(home).run("--version").out()).startsWith("Quint ");
    assertThat(new CommandRunner(home).run("completion").out())
        .contains("complete -F", "simulate", "expert", "broadside")
        .doesNotContain("+o default");
  }
}
