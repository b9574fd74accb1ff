package quint.art.internal.pixel;

import static org.assertj.core.api.Assertions.assertThat;
import static quint.art.internal.pixel.PixelFont.BOLD;
import static quint.art.internal.pixel.PixelFont.DISPLAY;
import static quint.art.internal.pixel.PixelFont.TEXT;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PixelFontTest {
  private static final int INK = Palette.GREEN.color(Shade.INK).getRGB();
  private static final List<String> ASCII =
      IntStream.range(' ', 127).mapToObj(Character::toString).toList();

  @Test
  void everyFaceHasAsciiAccentsAndSigns() {
    String more = "àáâãäåæçèéêëìíîïñòóôõöøùúûüýÿßœÀÉÎÑÖÜÇłśžčřőğışțąęİ←→↑↓↔▶◀▲▼✓✗★♥•·…×±−–—‘’“”";
    for (FontFace face :
        List.of(FontFace.text(), FontFace.text().bold(), FontFace.text().bold().display())) {
      for (String character : GlyphRun.characters(String.join("", ASCII) + more)) {
        Glyph glyph = face.glyph(character);
        assertThat(glyph).as(character).isNotNull();
        assertThat(glyph.top()).as(character).isGreaterThanOrEqualTo(-GlyphRun.HEADROOM);
        assertThat(glyph.rows()).as(character).allMatch(row -> row.length() == glyph.width());
      }
    }
  }

  @Test
  void noTwoAsciiCharactersLookAlike() {
    assertThat(ASCII.stream().map(FontFace.text()::glyph)).doesNotHaveDuplicates();
    assertThat(ASCII.stream().map(FontFace.text().bold()::glyph)).doesNotHaveDuplicates();
  }

  @Test
  void anAccentTypedSeparatelyJoinsItsLetter() {
    assertThat(pixels(TEXT, "e\u0301"))
        .isEqualTo(pixels(TEXT, "é"))
        .isNotEqualTo(pixels(TEXT, "e"));
  }

  @Test
  void capitalsFillTheMeasuredBox() {
    for (PixelFont font : List.of(TEXT, BOLD, DISPLAY)) {
      int[] pixels = pixels(font, "HIGH 48");
      int[] inked = IntStream.range(0, pixels.length).filter(i -> pixels[i] != 0).toArray();
      assertThat(Arrays.stream(inked).map(i -> i % 300).max())
          .hasValue(font.width("HIGH 48") * 2 - 1);
      assertThat(inked[0] / 300).isEqualTo(10 + 2);
      assertThat(inked[inked.length - 1] / 300).isEqualTo(10 + 2 + font.capHeight() * 2 - 1);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"Игрок", "Ωμέγα 3", "修道院", "שלום abc", "a😀", "a\u0000\tb\uD800"})
  void otherScriptsAreDrawnInOneColour(String text) {
    assertThat(Arrays.stream(pixels(TEXT, text)).distinct()).containsExactlyInAnyOrder(0, INK);
    assertThat(TEXT.width(text)).isPositive();
  }

  @Test
  void wrappingBreaksAtSpacesAndKeepsLineBreaks() {
    assertThat(TEXT.wrap("Swap two cards.\r\n\r\nThen  draw.\n", TEXT.width("Then draw.")))
        .containsExactly("Swap two", "cards.", "", "Then draw.");
    assertThat(TEXT.wrap("", 10)).containsExactly("");
  }

  @Test
  void wrappingKeepsARowOfNumbersWholeIfItCan() {
    assertThat(TEXT.wrap("such as 3 4 5 6 7.", TEXT.width("such as 3 4 5")))
        .containsExactly("such as", "3 4 5 6 7.");
    assertThat(TEXT.wrap("10 11 12", TEXT.width("10 11 1"))).containsExactly("10 11", "12");
  }

  @Test
  void wrappingLosesNothingAtAnyWidth() {
    String text = "Take a véry-long-hyphenated-card 修道院の鐘 😀😀 from your pile";
    for (int width = 16; width < 120; width += 3) {
      int limit = width;
      List<String> lines = TEXT.wrap(text, limit);
      assertThat(lines).allMatch(line -> TEXT.width(line) <= limit);
      assertThat(String.join("", lines).replace(" ", "")).isEqualTo(text.replace(" ", ""));
    }
    assertThat(TEXT.wrap("ab", 0)).containsExactly("a", "b");
  }

  @Test
  void ellipsizingKeepsAsMuchAsFits() {
    assertThat(TEXT.ellipsize("Long name", TEXT.width("Long name"))).isEqualTo("Long name");
    assertThat(TEXT.ellipsize("Long name", TEXT.width("Long n…"))).isEqualTo("Long n…");
    assertThat(TEXT.ellipsize("Long name", TEXT.width("Long n…") - 1)).isEqualTo("Long…");
    assertThat(TEXT.ellipsize("Long name", 2)).isEmpty();
  }

  private static int[] pixels(PixelFont font, String text) {
    BufferedImage screen = new BufferedImage(300, 50, BufferedImage.TYPE_INT_ARGB);
    font.draw(screen.getGraphics(), text, Palette.GREEN, Shade.INK, 0, 10, 2);
    return screen.getRGB(0, 0, 300, 50, null, 0, 300);
  }
}
