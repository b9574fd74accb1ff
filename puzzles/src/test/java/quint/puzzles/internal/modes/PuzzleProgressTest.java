package quint.puzzles.internal.modes;

import static org.assertj.core.api.Assertions.assertThat;
import static quint.puzzles.internal.TestPuzzles.ABBEY;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleProgressTest {
  private static final String TYPED =
      "format: 1\npacks:\n  abbey:\n    race: {best: 7}\n  feast:\n    race: {best: 9}\n";

  private final List<String> warnings = new ArrayList<>();
  @TempDir Path home;

  private Path file() {
    return home.resolve("progress.yaml");
  }

  private PuzzleProgress open() {
    return new PuzzleProgress(home, ABBEY, Runnable::run, warnings::add);
  }

  private static Map<String, Integer> best(PuzzleProgress progress) {
    return progress.get(done -> Map.copyOf(done.best));
  }

  @Test
  void twoWindowsLoseNothingOfEachOthers() throws IOException {
    PuzzleProgress one = open();
    PuzzleProgress other = open();
    one.update(done -> done.addScore("race", 5));
    one.update(done -> done.addSolved(1, List.of(2)));
    one.update(done -> done.addDaily(LocalDate.of(2024, 1, 2), 2));
    other.update(done -> done.addScore("race", 3));
    other.update(done -> done.addSolved(1, List.of(1)));
    other.update(done -> done.addDaily(LocalDate.of(2024, 1, 1), 1));

    assertThat(file())
        .content()
        .endsWith(
            """
        format: 1
        packs:
          abbey:
            campaign:
              - tier: 1
                solved: [1, 2]
                codes: []
            daily: {last-solved: 2024-01-02, streak: 2}
            race: {best: 5}
        """);
    assertThat(warnings).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aFileThatHasBeenThroughAnEditorReadsTheSame(String charset) throws IOException {
    String edited =
        "\uFEFF---\n" + TYPED.toUpperCase(Locale.ROOT).replace("7", "\"7\"").replace("\n", " \r\n");
    Files.writeString(file(), edited, Charset.forName(charset));

    assertThat(best(open())).isEqualTo(Map.of("race", 7));
    assertThat(warnings).isEmpty();
  }

  @Test
  void aDamagedFileIsNamedCopiedAndMendedAsFarAsItCanBeRead() throws IOException {
    String damaged = TYPED.replace("7}", "lots}\n    challenge: {best: 4}");
    Files.writeString(file(), damaged);

    open().update(done -> done.addScore("race", 1));

    assertThat(warnings).hasSize(2).first().asString().contains("progress.yaml:4:18", "lots");
    assertThat(home.resolve("progress-damaged.yaml")).hasContent(damaged);
    assertThat(best(open())).isEqualTo(Map.of("race", 1, "challenge", 4));
    assertThat(file()).content().endsWith("  feast:\n    race: {best: 9}\n");
  }

  @Test
  void aNewerVersionsFileIsLeftAsItIs() throws IOException {
    Files.writeString(file(), "format: 2\n");

    open().update(done -> done.addScore("race", 1));

    assertThat(warnings).singleElement().asString().contains("newer version of Quint");
    assertThat(file()).hasContent("format: 2");
  }

  @Test
  void aFolderInTheFilesPlaceIsOneWarning() throws IOException {
    Files.createDirectory(file());

    open().update(done -> done.addScore("race", 1));

    assertThat(warnings).singleElement().asString().contains("is a folder");
  }

  @Test
  void aHomeThatCannotBeWrittenIsOneWarningAndPlayGoesOn() throws IOException {
    home = Files.createFile(home.resolve("a file")).resolve("home");
    PuzzleProgress progress = open();

    progress.update(done -> done.addScore("race", 1));
    progress.update(done -> done.addScore("race", 2));

    assertThat(best(progress)).isEqualTo(Map.of("race", 2));
    assertThat(warnings).singleElement().asString().startsWith("Your progress can't be kept in");
  }
}
