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
          two: {name: "<b>僧</b>", copies: 0, text: %s}
        """
            .formatted("Long words. ".repeat(60) + "Finis."));
    Path file = folder.resolve("cards.pdf");
    CommandRunner.Result result =
        new CommandRunner(folder).run("print", pack, "--out", file, "--paper", "letter");
    assertThat(result.out()).contains("45 cards");
    assertThat(result.err()).contains("lacks these characters").contains("僧");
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
  void theStudioSaysWhatItNeeds() {
    assertThat(new CommandRunner(folder).run("studio", folder).err())
        .contains("not a YAML file, or a folder with a pack.yaml");
    assertThat(new CommandRunner(folder).run("studio", "abbey").err()).contains("needs a display");
  }
}
