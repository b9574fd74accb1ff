package quint.cli.internal.design;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.cli.CommandRunner;
import quint.effects.Packs;
import quint.saves.Positions;
import quint.saves.Save;
import quint.saves.Saves;

class SheetsAndZipsTest {
  @TempDir Path home;
  private Path more;
  private Path zip;

  @BeforeEach
  void zipAPackThatExtendsOneWithASheet() throws IOException {
    write("owls/pack.yaml", "extends: abbey\nturn-limit: 6\ninclude: cards.tsv");
    write("owls/cards.tsv", "name\tvalue\tplay\nOwl\t4\tchange-value: {card: this, by: 2}");
    write(
        "more/tests/owl.yaml",
        "- {name: Grows, given: {player1: {hand: [owl]}}, answers: [], expect: {player1: {board: [owl=6]}}}");
    more = write("more/pack.yaml", "extends: ../owls").getParent();
    zip = home.resolve("shared/more.zip");
    assertThat(run("export", more, "--to", "zip", "--out", zip).status()).isZero();
  }

  @Test
  void aZipIsTestedAndExportedButNotTrained() throws IOException {
    Path list = home.resolve("cards.csv");

    assertThat(run("test", zip).out())
        .contains("more.zip/more/tests/owl.yaml", "1 scenario passed");
    assertThat(run("export", zip, "--to", "csv", "--out", list).status()).isZero();
    assertThat(list).content().contains("\nowl,Owl,4,1,");
    assertThat(run("train", zip).err()).contains("a zip is never changed");
  }

  /** Quint 1.0 has to refuse them as too new, although the pack is in format 1. */
  @Test
  void aSaveAndAPositionCarryTheSheetInFormat2() throws IOException {
    Path file = home.resolve("game.jsonl");
    run(
        "play",
        "--pack",
        zip,
        "--player1",
        "random",
        "--player2",
        "random",
        "--seed",
        1,
        "--save",
        file);
    Files.delete(zip);

    Save save = new Saves(new Packs()).read(file);
    String position = Positions.write(save.header().pack(), save.transcript().upTo(0));

    assertThat(file).content().startsWith("{\"quint\":\"save\",\"format\":2,");
    assertThat(position).startsWith("format: 2\n");
    assertThat(run("show", write("position.yaml", position)).status()).isZero();
  }

  @Test
  void anExportDestroysNoSheetAndNoZip() throws IOException {
    Path sheet = write("mine.csv", "id,name,notes\nowl,Owl,my work");
    Path other = write("photos.zip", "PK");

    assertThat(run("export", more, "--to", "csv", "--out", sheet).err())
        .contains("kept as mine-2.csv");
    assertThat(run("export", more, "--to", "zip", "--out", other).err()).contains("left as it is");
    assertThat(other).hasContent("PK");
  }

  private Path write(String path, String text) throws IOException {
    Files.createDirectories(home.resolve(path).getParent());
    return Files.writeString(home.resolve(path), text);
  }

  private CommandRunner.Result run(Object... words) {
    return new CommandRunner(home).run(words);
  }
}
