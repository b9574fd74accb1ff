package quint.studio.internal.booklet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.puzzles.internal.Generator;
import quint.puzzles.internal.Puzzle;
import quint.studio.internal.pdf.Paper;

class BookletTest {
  private static List<String> pages(byte[] pdf) throws IOException {
    try (PDDocument document = Loader.loadPDF(pdf)) {
      PDFTextStripper stripper = new PDFTextStripper();
      stripper.setPageEnd("\f");
      return List.of(stripper.getText(document).replaceAll("[ \r\n]+", " ").split("\f"));
    }
  }

  private static List<Puzzle> puzzles(Pack pack, int count) {
    Generator generator = new Generator(pack, 1);
    return Stream.generate(() -> generator.next(generator.tiers().get(0))).limit(count).toList();
  }

  @Test
  void puzzlesComeBetweenTheRulesAndTheSolutions() throws IOException {
    Pack abbey = new Packs().load("abbey");
    List<Puzzle> puzzles = puzzles(abbey, 4);

    List<String> pages = pages(Booklet.of(abbey, puzzles, Paper.A4, warning -> {}));

    assertThat(pages).hasSize(4);
    assertThat(pages.get(0)).contains("Abbey puzzles", "Swap two adjacent cards");
    assertThat(pages.get(1))
        .contains("Tier 1: Values", "3. Win in 1 turn", puzzles.get(0).info().code());
    assertThat(pages.get(2)).contains("4. Win in 1 turn");
    for (Puzzle puzzle : puzzles) {
      String move = puzzle.solution().moves().get(0);
      assertThat(pages).filteredOn(page -> page.contains(move)).containsExactly(pages.get(3));
    }
  }

  @Test
  void namesInOtherAlphabetsPrintAndOthersDoNoHarm() throws IOException {
    String yaml =
        """
        extends: abbey
        title: "Монастырь\\t(\ue123\ue124) \ue125"
        cards:
          scribe: {name: Писарь}
          gardener: {name: Zahradník Příliš-dlouhého-jména-na-jednu-kartu}
        """;
    Pack pack = new Packs().compile(new PackFiles.Layer("names", Map.of("pack.yaml", yaml)));

    assertThat(pages(Booklet.of(pack, puzzles(pack, 2), Paper.A4, warning -> {})).get(0))
        .contains("Монастырь (??) ? puzzles", "Писарь", "Zahradník");
  }
}
