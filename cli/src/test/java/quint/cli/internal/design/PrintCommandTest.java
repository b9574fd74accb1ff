package quint.cli.internal.design;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.cli.CommandRunner;

class PrintCommandTest {
  @TempDir Path folder;

  @Test
  void everyCopyIsPrintedWithItsNameAsTyped() throws IOException {
    Path pack = Files.createDirectory(folder.resolve("mine"));
    Files.writeString(
        pack.resolve("pack.yaml"),
        """
        extends: abbey
        cards:
          one: {name: "Ключник Zoë", copies: 1, supply: 3}
          two: {name: "<b>\ue123</b>", copies: 0, text: %s}
        """
            .formatted("Long words. ".repeat(60) + "Finis."));
    Path file = folder.resolve("cards.pdf");
    CommandRunner.Result result =
        new CommandRunner(folder).run("print", pack, "--out", file, "--paper", "letter");
    assertThat(result.out()).contains("45 cards");
    assertThat(result.err()).contains("lack these characters", "\ue123");
    try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
      PDFTextStripper cards = new PDFTextStripper();
      cards.setStartPage(pdf.getNumberOfPages() - 4);
      String text = cards.getText(pdf);
      assertThat(pdf.getPage(0).getMediaBox().getWidth()).isEqualTo(612);
      assertThat(
              Stream.of("Ключник Zoë", "<b>?</b>", "Finis.", "Abbot")
                  .map(words -> text.split(Pattern.quote(words), -1).length - 1))
          .containsExactly(5, 4, 4, 4);
    }
  }

  @Test
  void aDuelsCardsHaveTheirNumbersAndRemindersAndTextThatIsCutIsWarnedOf() throws IOException {
    Path pack = Files.createDirectory(folder.resolve("mine"));
    Files.writeString(
        pack.resolve("pack.yaml"),
        """
        format: 2
        counters: {wounds: {on: card, counts-against: health}}
        keywords: {sly: It slips by.}
        cards:
          fox: {constants: {cost: 3, health: 5}, keywords: [sly], copies: 1}
          owl: {value: 7, text: %s, copies: 1}
        turn: [end-game]
        goal: {highest: count(my.hand)}
        """
            .formatted("Long words. ".repeat(400)));
    Path file = folder.resolve("cards.pdf");
    assertThat(new CommandRunner(folder).run("print", pack, "--out", file).err())
        .contains("the text of Owl does not fit");
    assertThat(page(file, 1)).contains("Sly: It slips by.", "Each counts against its health.");
    try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
      assertThat(page(file, pdf.getNumberOfPages()).replaceAll("\\s+", " "))
          .startsWith("3 cost Fox 5 health Sly. Sly: It slips by. 7 Owl");
    }
  }

  @Test
  void aSharedDeckIsPrintedOnceWithItsOptionsAndWithoutItsCounters() throws IOException {
    Path file = folder.resolve("cards.pdf");

    String said =
        new CommandRunner(folder)
            .run("print", "spades", "--set", "target=250", "--out", file)
            .out();

    assertThat(said).contains("52 cards on 7 pages");
    assertThat(page(file, 1))
        .contains(
            "For 4 players, in 2 teams",
            "target: 250",
            "Score: one for each team",
            "1 in the shared deck");
    assertThat(page(file, 2).replaceAll("\\s", "")).isEqualTo("22334455667788991010");
  }

  @Test
  void ownDecksArePrintedForTheMostPlayersAndCardsShowWhatElseTheyHave() throws IOException {
    Path pack = Files.createDirectory(folder.resolve("mine"));
    Files.writeString(
        pack.resolve("pack.yaml"),
        """
        format: 2
        title: Mine
        players: [2, 5]
        attributes: {suit: [hearts], rank: [queen], colour: [green]}
        cards:
          lady: {suit: hearts, rank: queen, colour: green, text: Beware., copies: 1, starts-in: hand}
        turn: [end-game]
        goal: {highest: count(my.hand)}
        """);
    Path file = folder.resolve("cards.pdf");

    assertThat(new CommandRunner(folder).run("print", pack, "--out", file).out())
        .contains("5 cards");
    assertThat(page(file, 2)).contains("Lady", "Beware.", "colour Green").doesNotContain("suit");
    assertThat(new CommandRunner(folder).run("print", pack, "--players", 3, "--out", file).out())
        .contains("3 cards");
    assertThat(page(file, 1)).contains("These cards are for 3.");
  }

  private static String page(Path file, int number) throws IOException {
    try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
      PDFTextStripper text = new PDFTextStripper();
      text.setStartPage(number);
      text.setEndPage(number);
      return text.getText(pdf);
    }
  }

  @Test
  void theStudioSaysWhatItNeeds() {
    assertThat(new CommandRunner(folder).run("studio", folder).err())
        .contains("not a YAML file, or a folder with a pack.yaml");
    assertThat(new CommandRunner(folder).run("studio", "abbey").err()).contains("needs a display");
  }
}
