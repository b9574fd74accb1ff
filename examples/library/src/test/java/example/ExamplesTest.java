package example;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quint.effects.Packs;
import quint.saves.Save;
import quint.saves.Saves;

class ExamplesTest {
  private final PrintStream console = System.out;
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();

  @BeforeEach
  void captureOutput() {
    System.setOut(new PrintStream(printed, true, UTF_8));
  }

  @AfterEach
  void restoreOutput() {
    System.setOut(console);
  }

  @Test
  void aPackListsItsCards() {
    LoadAPack.main(new String[0]);
    assertThat(printed.toString(UTF_8))
        .contains("Bellringer (3) Swap two adjacent cards")
        .hasLineCount(10);
  }

  @Test
  void aGameIsToldAndSaved(@TempDir Path folder) throws Exception {
    Path file = folder.resolve("game.jsonl");
    PlayAGame.main(new String[] {file.toString()});

    Save save = new Saves(new Packs()).read(file);
    assertThat(save.header().player2().kind()).isEqualTo("easy");
    assertThat(save.transcript().table().winner()).isNotNull();
    assertThat(printed.toString(UTF_8)).contains("1. Classic plays");
  }

  @Test
  void theNewStepRotatesTheBoard() {
    AddAStep.main(new String[0]);
    assertThat(printed.toString(UTF_8).strip()).isEqualTo("[gardener, miller, novice]");
  }

  @Test
  void theOwnAiBeatsRandom() {
    OwnAi.main(new String[0]);
    assertThat(printed.toString(UTF_8).strip()).matches("Won (8|9|10) of 10 against random");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "io/netty/channel/Channel",
        "ch/qos/logback/classic/Logger",
        "com/formdev/flatlaf/FlatLaf"
      })
  void theApplicationsLibrariesAreNotPulledIn(String name) {
    assertThat(getClass().getClassLoader().getResource(name + ".class")).isNull();
  }

  @Test
  void allOfItRunsWithoutSwing() {
    assertThat(ModuleLayer.boot().findModule("java.desktop")).isEmpty();
  }
}
