package quint.cli.saves;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quint.cli.CommandRunner;

/** No command's output destroys a file. In a command line, {@code @} stands for the output. */
class OutputsTest {
  private static final String PACK = "extends: abbey\ncards:\n  owl: {value: 3}\n";
  private static final String FINISHED = "../saves/examples/finished.jsonl";

  @TempDir Path home;
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "play --player1 classic --seed 1 --save @, a.jsonl, '{\"quint\"'",
    "print abbey --out @, a.pdf, %PDF",
    "puzzle --tier 1 --count 1 --seed 1 --pdf @, a.pdf, %PDF",
    "simulate --games 2 --report @, a.csv, 'pack,measure'",
    "simulate --games 2 --report @, a.html, <!DOCTYPE",
    "explain " + FINISHED + " --at 60 --save-test @, a.yaml, - name"
  })
  void anotherKindIsRefusedUnlessForcedAndTheSameKindIsNot(String line, String name, String start)
      throws IOException {
    Path file = Files.writeString(folder.resolve(name), PACK);

    CommandRunner.Result refused = run(line, file);
    assertThat(refused.status()).isEqualTo(1);
    assertThat(refused.err()).contains(name + " exists and is not", "--force");
    assertThat(file).hasContent(PACK);

    assertThat(run(line + " --force", file).status()).isZero();
    assertThat(run(line, file).status()).isZero();
    assertThat(Files.readString(file, StandardCharsets.ISO_8859_1))
        .contains(start)
        .doesNotContain(PACK.strip());
    assertThat(files()).containsExactly(file);
  }

  @ParameterizedTest
  @ValueSource(strings = {"host", "join 127.0.0.1:1", "expo"})
  void aNetworkGameIsRefusedBeforeItConnects(String command) throws IOException {
    Path pack = Files.writeString(folder.resolve("pack.yaml"), PACK);
    assertThat(run(command + " --as classic --save @", pack).err()).contains("is not a save");
    assertThat(pack).hasContent(PACK);
  }

  @Test
  void anEmptyFileIsFairGameAndAMisleadingNameIsPointedOut() throws IOException {
    Path file = Files.createFile(folder.resolve("x.PNG"));
    CommandRunner.Result result = run("print abbey --out @", file);
    assertThat(result.status()).isZero();
    assertThat(result.err()).hasLineCount(1).contains("x.PNG will be a PDF");
  }

  @Test
  void aPdfFromAnotherProgramIsKept() throws IOException {
    Path file = Files.writeString(folder.resolve("thesis.pdf"), "%PDF-1.4 mine");
    assertThat(run("print abbey --out @", file).err()).contains("kept as thesis-2.pdf");
    assertThat(folder.resolve("thesis-2.pdf")).hasContent("%PDF-1.4 mine");
  }

  @Test
  void onlyAPuzzleThatHasBeenEditedIsKept() throws IOException {
    String line = "puzzle --tier 1 --seed 1 --out @";
    run(line, folder);
    assertThat(run(line, folder).err()).isEmpty();
    assertThat(files()).hasSize(1);
    Path puzzle = files().get(0);
    String made = Files.readString(puzzle);
    Files.writeString(puzzle, "# For Sunday\n" + made);

    assertThat(run(line, folder).err()).contains("is kept as");
    assertThat(puzzle).hasContent(made);
    assertThat(Path.of(puzzle.toString().replace(".yaml", "-2.yaml")))
        .hasContent("# For Sunday\n" + made);
  }

  @Test
  void newWritesAllOfAPackOrNoneAndTakesAnEmptyFile() throws IOException {
    Path inTheWay = Files.createFile(folder.resolve("tests"));
    assertThat(run("new @", folder).err()).contains("cards.yaml can't be written");
    assertThat(files()).containsExactly(inTheWay);

    Files.delete(inTheWay);
    Path pack = Files.createFile(folder.resolve("pack.yaml"));
    assertThat(run("new @", folder).status()).isZero();
    Files.writeString(pack, PACK);
    assertThat(run("new @", folder).status()).isEqualTo(1);
    assertThat(pack).hasContent(PACK);
    assertThat(run("new @ --force", folder).status()).isZero();
    assertThat(pack).content().doesNotContain(PACK);
  }

  @Test
  void continueSaysWhatItPassesOver() throws IOException {
    Path autosaves = Files.createDirectories(home.resolve("autosaves"));
    Files.writeString(
        autosaves.resolve("auto-20200101-000000.jsonl"),
        "{\"quint\":\"save\",\"format\":99,\"needs\":\"9.0\"}\n");
    assertThat(run("play --tui --continue", home).err())
        .contains("passes over an autosave", "auto-20200101-000000.jsonl", "needs Quint 9.0");
  }

  private CommandRunner.Result run(String line, Path output) {
    return new CommandRunner(home)
        .with("QUINT_NETWORK", "loopback")
        .run(Stream.of(line.split(" ")).map(word -> word.equals("@") ? output : word).toArray());
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(Files::isRegularFile).toList();
    }
  }
}
