package quint.art.internal.pixel;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Font;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class TrueTypeTest {
  @Test
  void aFontReaderFindsEveryPixelWhereTheSheetHasIt() throws Exception {
    for (PixelFont pixels : List.of(PixelFont.TEXT, PixelFont.BOLD, PixelFont.DISPLAY)) {
      byte[] file = TrueType.of("Sample", pixels);
      Font font =
          Font.createFont(Font.TRUETYPE_FONT, new ByteArrayInputStream(file)).deriveFont(100f);
      assertThat(font.canDisplay('語')).isFalse();
      for (String character : GlyphRun.characters("Qg7 ,Éç→★")) {
        Glyph glyph = Objects.requireNonNull(pixels.glyph(character));
        GlyphVector read =
            font.createGlyphVector(new FontRenderContext(null, true, true), character);
        Shape outline = read.getOutline();
        assertThat(Math.round(read.getGlyphPosition(1).getX()))
            .isEqualTo(10L * (glyph.width() + 1));
        for (int y = -4; y < 14; y++) {
          for (int x = -1; x <= glyph.width(); x++) {
            assertThat(outline.contains(10 * x + 5, 10 * (y - pixels.capHeight()) + 5))
                .as("%s at %d, %d", character, x, y)
                .isEqualTo(glyph.has(x, y));
          }
        }
      }
    }
  }
}
