package quint.cli.internal.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.cli.CommandRunner;
import quint.cli.internal.TextLine;
import quint.cli.internal.drawing.NumberedMenu;

class TerminalTest {
  @TempDir Path home;

  @Test
  void aWithdrawnQuestionLeavesTheNextLineForTheNextOne() throws InterruptedException {
    Terminal terminal = new Terminal(new CommandRunner(home).typing("2").shell());
    CompletableFuture<Integer> withdrawn = terminal.ask("First?", List.of("a", "b"));
    CompletableFuture<Integer> next = new CompletableFuture<>();
    terminal.execute(
        () -> {
          withdrawn.cancel(false);
          var unused =
              terminal
                  .ask("Second?", List.of("c", "d"))
                  .thenAccept(next::complete)
                  .thenRun(terminal::stop);
        });
    terminal.run();
    assertThat(next).isCompletedWithValue(1);
  }

  @Test
  void aWordForAnyTimeIsObeyedWhileNothingIsAsked() throws InterruptedException {
    Terminal terminal =
        new Terminal(new CommandRunner(home).typing("SAY  good game", "bye").shell());
    List<String> said = new ArrayList<>();
    terminal.addWordAtAnyTime("say TEXT", "chat", said::add);
    terminal.addWordAtAnyTime("bye", "leave", rest -> terminal.stop());
    terminal.run();
    assertThat(said).containsExactly("good game");
  }

  @Test
  void aLongListOfAnswersIsSetInColumns() {
    List<String> numbers = IntStream.range(0, 30).mapToObj(String::valueOf).toList();
    List<TextLine> lines = NumberedMenu.of("How many?", numbers).lines(40);
    assertThat(lines).hasSize(2 + 8).allMatch(line -> line.width() <= 40);
    assertThat(lines.get(9)).hasToString("  29  28    30  29");
  }
}
