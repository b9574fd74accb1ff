package quint.studio.internal.pdf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The Hebrew letters are escapes, so that no editor reorders them: alef, bet, gimel and dalet. */
class PdfFontTest {
  private static final String AB = "\u05d0\u05d1";
  private static final String BA = "\u05d1\u05d0";
  private static final String GD = "\u05d2\u05d3";
  private static final String DG = "\u05d3\u05d2";

  private final Pdf pdf = new Pdf("", Paper.A4.size());
  private final PdfFont font = pdf.font();

  PdfFontTest() throws IOException {}

  @AfterEach
  void close() throws IOException {
    pdf.close();
  }

  @Test
  void hebrewIsDrawnFromTheRightWithItsNumbersAndBracketsIntact() {
    assertThat(font.printable(AB + " (12) " + GD + ".")).isEqualTo("." + DG + " (12) " + BA);
    assertThat(font.warning()).isEmpty();
  }

  @Test
  void anEnglishSentenceKeepsItsOrderAroundAHebrewName() {
    assertThat(font.printable(AB + " " + GD + " is drawn."))
        .isEqualTo(DG + " " + BA + " is drawn.");
  }

  @Test
  void everyLineKeepsTheDirectionOfItsParagraph() throws IOException {
    float width = font.width("Discard every", 10) + 1;
    assertThat(font.wrap("Discard every " + AB + " " + GD + ".", 10, width))
        .map(font::printable)
        .containsExactly("Discard every", DG + " " + BA + ".");
  }

  @Test
  void aCharacterThatNoFontHasIsWarnedOf() {
    assertThat(font.printable("\ue123 1")).isEqualTo("? 1");
    assertThat(font.warning().orElseThrow()).endsWith("\ue123");
  }

  @Test
  void arabicLettersAreJoined() throws IOException {
    String beh = "\u0628";
    assumeTrue(font.outline(beh, 10, 0, 0).isPresent(), "needs an Arabic font");
    assertThat(font.width(beh.repeat(5), 10)).isLessThan(0.7f * 5 * font.width(beh, 10));
    assertThat(font.warning()).isEmpty();
  }

  @Test
  void chineseFillsItsLinesAndNoneStartsWithAFullStop() throws IOException {
    assumeTrue(font.outline("点。", 10, 0, 0).isPresent(), "needs a Chinese font");
    float width = font.width("2 点点点", 10) + 1;
    assertThat(font.wrap("2 点点点点点", 10, width)).containsExactly("2 点点点", "点点");
    assertThat(font.wrap("2 点点点。点", 10, width)).containsExactly("2 点点", "点。点");
  }
}
