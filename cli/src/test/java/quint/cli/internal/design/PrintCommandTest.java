package quint.cli.internal.design;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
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
    assertThat(lastPage(file)).startsWith("3 cost Fox 5 health Sly. Sly: It slips by. 7 Owl");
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

  @Test
  void onlyShownConstantsArePrintedAndEachThingThatIsLeftOffIsWarnedOf() throws IOException {
    String yaml =
        """
        format: 2
        keywords: {sly: %s}
        cards:
          fox: {constants: {cost: 3, speed: 4, wit: 5, secret: 77}, keywords: [sly], copies: 1}
          owl: {name: %s, copies: 1}
          elk: {text: %s, copies: 1}
        turn: [end-game]
        goal: {highest: count(my.hand)}
        """
            .formatted("It slips by. ".repeat(150), "Hoot ".repeat(80), "Long words. ".repeat(100));
    Path file = folder.resolve("cards.pdf");

    assertThat(new CommandRunner(folder).run("print", pack("all", yaml), "--out", file).err())
        .hasLineCount(3)
        .contains(
            "the name of Hoot",
            "the keywords of Fox are printed without their reminders",
            "the text of Elk is so long");
    assertThat(lastPage(file)).contains("Sly.", "4 speed 5 wit 77 secret");

    new CommandRunner(folder)
        .run("print", pack("some", yaml + "layout: {show: [wit]}"), "--out", file);
    assertThat(lastPage(file)).contains("5 wit").doesNotContain("cost", "speed", "secret");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a4", "letter"})
  void eachBackLiesBehindItsCard(String paper) throws IOException {
    Path pack =
        pack(
            "mine",
            """
        format: 2
        cards: {fox: {copies: 2}}
        turn: [end-game]
        goal: {highest: count(my.hand)}
        """);
    ExportCommandTest.paint(pack.resolve("art/fox.png"), Color.RED, 32, 32);
    ExportCommandTest.paint(pack.resolve("print/back.png"), Color.RED, 250, 350);
    Path file = folder.resolve("cards.pdf");

    assertThat(
            new CommandRunner(folder)
                .run("print", pack, "--backs", "--paper", paper, "--out", file)
                .out())
        .contains("4 cards on 4 pages");

    try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
      BufferedImage fronts = new PDFRenderer(pdf).renderImage(2);
      BufferedImage backs = new PDFRenderer(pdf).renderImage(3);
      int left = (fronts.getWidth() - 540) / 2;
      int top = (fronts.getHeight() - 756) / 2;
      for (int place = 0; place < 9; place++) {
        int x = left + place % 3 * 180;
        int y = top + place / 3 * 252;
        int turned = backs.getWidth() - 1 - x;
        assertThat(
                List.of(
                    fronts.getRGB(x + 90, y + 126),
                    backs.getRGB(turned - 2, y + 2),
                    backs.getRGB(turned - 177, y + 249)))
            .containsOnly((place < 4 ? Color.RED : Color.WHITE).getRGB());
      }
    }
  }

  @Test
  void anotherVersionNeedsOnlyTheCardsThatDiffer() throws IOException {
    String yaml =
        """
        format: 2
        layout: {show: [cost]}
        cards:
          fox: {constants: {cost: %d}, copies: 1}
          owl: {constants: {secret: %<d}, copies: 1}
          elk: {supply: %<d}
          %s: {copies: 1}
          bee: {supply: 1}
        turn: [end-game]
        goal: {highest: count(my.hand)}
        """;
    Path old = pack("old", yaml.formatted(1, "ant"));
    Path pack = pack("new", yaml.formatted(3, "yak"));
    ExportCommandTest.paint(pack.resolve("print/bee.png"), Color.RED, 8, 8);
    Path file = folder.resolve("cards.pdf");

    assertThat(
            new CommandRunner(folder)
                .run("print", pack, "--changed-from", pack, "--out", file)
                .out())
        .contains("No card differs");
    assertThat(file).doesNotExist();
    assertThat(
            new CommandRunner(folder)
                .run("print", pack, "--changed-from", old, "--out", file)
                .out())
        .contains("7 cards");

    assertThat(page(file, 1))
        .contains(
            "Player 2's deck: take out 1 Fox, 1 Ant; put in 1 Fox, 1 Yak.",
            "The supply of Elk: put in 2 Elk.",
            "The supply of Bee: replace 1 Bee.");
    assertThat(lastPage(file)).isEqualTo("3 cost Fox Yak 3 cost Fox Yak Elk Elk Bee ");
  }

  @Test
  void oneDeckComesWithTheCardsThatItCreates() throws IOException {
    Path pack =
        pack(
            "mine",
            """
        format: 2
        cards:
          hen: {play: [create: {card: egg, to: my.hand}]}
          egg: {}
          fox: {}
        deck-rules: {size: 2, copies: 2}
        decks: {hens: {cards: {hen: 2}}, raid: {cards: {fox: 1, egg: 1}}}
        turn: [end-game]
        goal: {highest: count(my.hand)}
        """);
    Path file = folder.resolve("cards.pdf");

    assertThat(new CommandRunner(folder).run("print", pack, "--deck", "hens", "--out", file).out())
        .contains("4 cards");
    assertThat(lastPage(file)).endsWith("Egg Egg ").doesNotContain("Fox");
  }

  private Path pack(String name, String yaml) throws IOException {
    Path pack = Files.createDirectory(folder.resolve(name));
    Files.writeString(pack.resolve("pack.yaml"), yaml);
    return pack;
  }

  private static String lastPage(Path file) throws IOException {
    try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
      return page(file, pdf.getNumberOfPages()).replaceAll("\\s+", " ");
    }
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
        .contains("not a YAML file, a zip, or a folder with a pack.yaml");
    assertThat(new CommandRunner(folder).run("studio", "abbey").err()).contains("needs a display");
  }
}
