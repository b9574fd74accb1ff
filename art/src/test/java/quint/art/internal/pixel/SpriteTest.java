package quint.art.internal.pixel;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpriteTest {
  private static final String GRID = ".-+\n#_.\n";
  private static final Sprite SPRITE = Sprite.parse(GRID);

  @Test
  void eachSymbolIsAShadeOrTransparent() {
    assertThat(Arrays.asList(SPRITE.at(0, 0), SPRITE.at(1, 0), SPRITE.at(2, 0), SPRITE.at(0, 1)))
        .containsExactly(Shade.values());
    assertThat(SPRITE.at(1, 1)).isNull();
    assertThat(SPRITE.at(3, 0)).isNull();
    assertThat(SPRITE).hasToString(GRID);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aGridAsEditorsSaveItReadsLikeACleanOne(String encoding) {
    String typed = "// a café\r\n\r\n  .-+ \t\r#_.\u00A0\r\n\r\n";
    assertThat(Sprite.read(typed.getBytes(Charset.forName(encoding)))).isEqualTo(SPRITE);
    assertThat(Sprite.read(("\uFEFF" + typed).getBytes(Charset.forName(encoding))))
        .isEqualTo(SPRITE);
  }

  @Test
  void mistakesAreNamedWithTheirPlace() {
    assertRefused("// x\n...\n .x.", "line 3, column 3: 'x' is not a pixel");
    assertRefused("...\n. .", "line 2, column 2: a blank is not a pixel");
    assertRefused("...\n\n..", "line 3: this row has 2 pixels but the first has 3");
    assertRefused("// nothing\n", "empty");
    assertRefused("GIF89a\0\0", "neither a PNG nor a text grid");
  }

  @Test
  void limitsAreNamed() throws IOException {
    assertThat(Sprite.parse("#".repeat(1024)).width()).isEqualTo(1024);
    assertRefused("#".repeat(1025), "limit of 1024");
    assertRefused("#\n".repeat(1025), "limit of 1024");
    assertRefused(" ".repeat(Sprite.MAX_BYTES + 1), "limit of 4 MB");
    byte[] tall = png(new BufferedImage(1, 1025, BufferedImage.TYPE_INT_RGB));
    assertThatThrownBy(() -> Sprite.read(tall)).hasMessageContaining("1x1025, over the limit");
  }

  @ParameterizedTest
  @EnumSource(Palette.class)
  void aPngInAnyPaletteKeepsItsShadesAndTransparency(Palette palette) throws IOException {
    assertThat(Sprite.read(png(SPRITE.image(palette, 1)))).isEqualTo(SPRITE);
  }

  @Test
  void aGreyRampIsCutIntoEqualBands() throws IOException {
    BufferedImage ramp = new BufferedImage(8, 1, BufferedImage.TYPE_BYTE_GRAY);
    for (int x = 0; x < 8; x++) {
      ramp.getRaster().setSample(x, 0, 0, x * 255 / 7);
    }
    assertThat(Sprite.read(png(ramp))).hasToString("##++--..\n");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 4, 8})
  void anyGreyOfAnyDepthCanBeTheTransparentOne(int bits) throws IOException {
    int greys = 1 << bits;
    for (int clear : new int[] {0, 1, greys - 1}) {
      Sprite sprite = Sprite.read(greyRamp(bits, clear));
      for (int grey = 0; grey < greys; grey++) {
        assertThat(sprite.at(grey, 0) == null).as("%d of %d", grey, clear).isEqualTo(grey == clear);
      }
    }
  }

  @Test
  void aDamagedPngIsReadOrRefusedButNeverCrashes() throws IOException {
    byte[] good = png(Emblem.of("any").image(Palette.GREY, 1));
    assertThatThrownBy(() -> Sprite.read(Arrays.copyOf(good, 60))).hasMessageContaining("damaged");
    Random random = new Random(1);
    for (int i = 0; i < 200; i++) {
      byte[] bad = good.clone();
      bad[random.nextInt(bad.length)] = (byte) random.nextInt();
      try {
        assertThat(Sprite.read(bad).width()).isBetween(1, Sprite.MAX_SIDE);
      } catch (BadArtException e) {
        assertThat(e.getMessage()).containsAnyOf("PNG", "limit");
      }
    }
  }

  @Test
  void tilesAreScaledByWholePixelsAndStayInTheirRectangle() {
    BufferedImage screen = new BufferedImage(700, 200, BufferedImage.TYPE_INT_ARGB);
    SPRITE.tile(screen.getGraphics(), Palette.WARM, 5, 7, 650, 170, 3);
    for (int y = 0; y < 200; y++) {
      for (int x = 0; x < 700; x++) {
        boolean inside = x >= 5 && x < 655 && y >= 7 && y < 177;
        Shade shade = inside ? SPRITE.at((x - 5) / 3 % 3, (y - 7) / 3 % 2) : null;
        assertThat(screen.getRGB(x, y))
            .isEqualTo(shade == null ? 0 : Palette.WARM.color(shade).getRGB());
      }
    }
  }

  @Test
  void artExportedAtALargerScaleShrinksBackExactly() throws IOException {
    Sprite large = Sprite.read(png(SPRITE.image(Palette.GREEN, 4)));
    assertThat(large.shrunkToFit(3, 3)).isEqualTo(SPRITE);
    assertThat(SPRITE.shrunkToFit(32, 32)).isSameAs(SPRITE);
  }

  @Test
  void theCacheDropsWhatWasUsedLongestAgo() {
    ImageCache cache = new ImageCache(25_000);
    BufferedImage first = cache.get("first", SpriteTest::square);
    BufferedImage second = cache.get("second", SpriteTest::square);
    cache.get("first", SpriteTest::square);
    cache.get("third", SpriteTest::square);
    assertThat(cache.get("first", SpriteTest::square)).isSameAs(first);
    assertThat(cache.get("second", SpriteTest::square)).isNotSameAs(second);
  }

  private static BufferedImage square() {
    return new BufferedImage(100, 100, BufferedImage.TYPE_INT_RGB);
  }

  private static void assertRefused(String file, String reason) {
    assertThatThrownBy(() -> Sprite.read(file.getBytes(UTF_8)))
        .isInstanceOf(BadArtException.class)
        .hasMessageContaining(reason);
  }

  /** A row of every grey, in a PNG of the grey type that names one of them as transparent. */
  private static byte[] greyRamp(int bits, int clear) throws IOException {
    BufferedImage ramp =
        ImageTypeSpecifier.createGrayscale(bits, DataBuffer.TYPE_BYTE, false)
            .createBufferedImage(1 << bits, 1);
    for (int grey = 0; grey < 1 << bits; grey++) {
      ramp.getRaster().setSample(grey, 0, 0, grey);
    }
    byte[] opaque = png(ramp);
    byte[] chunk = {'t', 'R', 'N', 'S', 0, (byte) clear};
    CRC32 sum = new CRC32();
    sum.update(chunk);
    int afterHeader = 33;
    return ByteBuffer.allocate(opaque.length + 14)
        .put(opaque, 0, afterHeader)
        .putInt(2)
        .put(chunk)
        .putInt((int) sum.getValue())
        .put(opaque, afterHeader, opaque.length - afterHeader)
        .array();
  }

  private static byte[] png(BufferedImage image) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ImageIO.write(image, "png", out);
    return out.toByteArray();
  }
}
