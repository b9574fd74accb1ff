package quint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ConventionsTest {
  @TempDir Path home;

  @Test
  void wrongUsageExitsWithTwoAndSuggestsACommand() {
    Session.Result result = new Session(home).run("simulat");
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
    assertThat(result.err())
        .contains("no command \"simulat\"", "Did you mean simulate?", "quint --help");
    assertThat(new Session(home).run("show", "a.yaml", "b.yaml").err())
        .contains("\"b.yaml\" is one argument too many");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aNameThatTheLocaleCannotSpellComesWithTheRemedy() throws IOException {
    // The shell makes the name, since this JVM's own locale may not be able to.
    ProcessBuilder builder =
        new ProcessBuilder(
            "sh",
            "-c",
            "exec \"$0\" -cp \"$1\" quint.cli.Quint show \"$(printf '\\303\\251.yaml')\"",
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            System.getProperty("java.class.path"));
    builder.environment().put("LC_ALL", "C");
    builder.environment().put("QUINT_HOME", home.toString());

    assertThat(new String(builder.start().getErrorStream().readAllBytes(), StandardCharsets.UTF_8))
        .contains("Set LC_ALL=C.UTF-8");
  }

  @Test
  void everyCommandHasExamplesOfItsOwnAndTakesTheCommonOptions() {
    List<String> commands =
        Pattern.compile("(?m)^  (?!quint|help)([a-z]+) ")
            .matcher(new Session(home).run("--help").out())
            .results()
            .map(found -> found.group(1))
            .toList();
    assertThat(commands).contains("play", "completion");
    for (String command : commands) {
      assertThat(new Session(home).run(command, "--help").out())
          .contains("--plugin", "--debug")
          .containsPattern("Examples:\\s+.*quint " + command);
    }
  }

  @Test
  void helpIsColouredOnlyOnATerminalThatAllowsIt() {
    assertThat(new Session(home).onATerminal().run("--help").out()).contains("\033[");
    assertThat(new Session(home).run("--help").out()).contains("Examples:").doesNotContain("\033");
    assertThat(new Session(home).onATerminal().with("NO_COLOR", "1").run("--help").out())
        .doesNotContain("\033");
  }

  @Test
  void controlCharactersInUsersTextAreShownNotObeyed() {
    assertThat(new Session(home).run("é\033[2J\r").err())
        .contains("é\\u001b[2J\\u000d")
        .doesNotContain("\033");
  }

  @Test
  void aClosedPipeEndsQuietlyButAFullDiskIsAnError() {
    assertThat(new Session(home).writingTo(failing("Broken pipe")).run("completion"))
        .isEqualTo(new Session.Result(0, "", ""));
    Session.Result full = new Session(home).writingTo(failing("No space left")).run("--help");
    assertThat(full.status()).isEqualTo(1);
    assertThat(full.err()).contains("No space left").hasLineCount(1);
  }

  @Test
  void aStackTraceAppearsOnlyWithDebug() {
    Session session = new Session(home).writingTo(failing("No space left"));
    assertThat(session.run("completion").err()).doesNotContain("\tat ");
    assertThat(session.run("completion", "--debug").err()).contains("\tat ");
    assertThat(session.run("--debug", "completion").err()).contains("\tat ");
  }

  @Test
  void printsItsVersionAndACompletionScript() {
    assertThat(new Session(home).run("--version").out()).startsWith("Quint ");
    assertThat(new Session(home).run("completion").out()).contains("complete -F", "simulate");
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
