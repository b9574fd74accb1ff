package quint.art.internal.pixel;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ArtTest {
  @Test
  void bundledPicturesHaveTheDocumentedSizesAndNoneIsACopy() throws IOException {
    List<Sprite> pictures = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Path.of("../packs"))) {
      for (Path file : files.filter(f -> f.getParent().endsWith("art")).toList()) {
        Sprite picture = Sprite.read(Files.readAllBytes(file));
        String expected =
            switch (file.getFileName()
                .toString()
                .replaceFirst("^(rival|relic|place|scene)-.*", "$1")) {
              case "back.txt" -> "32x48";
              case "title.txt" -> "200x90";
              case "figure-hull.txt" -> "152x53";
              case "rival" -> "48x48";
              case "relic" -> "24x24";
              case "place" -> "56x56";
              case "scene" -> "120x64";
              case "journey-opening.txt", "journey-victory.txt", "journey-defeat.txt" -> "240x72";
              case "journey-sky.txt" -> "240x96";
              case "journey-ground.txt" -> "96x96";
              case "journey-traveller.txt" -> "16x20";
              case "journey-life.txt", "journey-life-lost.txt" -> "9x18";
              default -> "32x32";
            };
        assertThat(size(picture)).as("%s", file).isEqualTo(expected);
        pictures.add(picture);
      }
    }
    assertThat(pictures).isNotEmpty().doesNotHaveDuplicates();
  }

  @Test
  void theProgramsOwnPicturesHaveTheirSizes() {
    assertThat(Arrays.stream(Art.values()).map(art -> size(art.sprite())))
        .containsExactly(
            "148x48", "32x32", "48x48", "48x48", "48x48", "48x48", "48x48", "32x48", "32x32",
            "36x30", "36x28", "36x26");
    assertThat(Arrays.stream(Icon.values()).map(icon -> icon.sprite(Shade.INK)))
        .doesNotHaveDuplicates()
        .allMatch(icon -> icon.toString().matches("([#_]{8}\n){8}"));
  }

  @Test
  void emblemsOfSimilarIdsDiffer() {
    assertThat(IntStream.range(0, 100).mapToObj(i -> Emblem.of("card-" + i)).distinct())
        .hasSizeGreaterThan(95);
    assertThat(Emblem.of("修道院")).isEqualTo(Emblem.of("修道院")).isNotEqualTo(Emblem.of(""));
  }

  @Test
  void aWordInTheIdChoosesTheFigure() {
    Glyph crown = Glyph.sheet("charges.txt").get("crown,king,queen,prince");
    for (String id : List.of("king", "Old-King", "queen_2")) {
      Sprite emblem = Emblem.of(id);
      Shade figure = emblem.at(16, 15);
      Sprite drawn = Sprite.of(14, 14, (x, y) -> crown.has(x, y) ? emblem.at(x + 9, y + 8) : null);
      assertThat(drawn)
          .as(id)
          .isEqualTo(Sprite.of(14, 14, (x, y) -> drawn.at(x, y) == null ? null : figure));
    }
  }

  @ParameterizedTest
  @EnumSource(Palette.class)
  void shadesDarkenInOrderAndTextTwoShadesFromItsGroundIsLegible(Palette palette) {
    assertThat(contrast(palette, Shade.PAPER, Shade.LIGHT)).isGreaterThan(1.4);
    assertThat(contrast(palette, Shade.LIGHT, Shade.DARK)).isGreaterThan(1.4);
    assertThat(contrast(palette, Shade.DARK, Shade.INK)).isGreaterThan(1.4);
    assertThat(contrast(palette, Shade.PAPER, Shade.DARK)).isGreaterThan(4.5);
    assertThat(contrast(palette, Shade.LIGHT, Shade.INK)).isGreaterThan(4.5);
  }

  /** The contrast ratio of WCAG 2, which asks 4.5 for text. */
  private static double contrast(Palette palette, Shade lighter, Shade darker) {
    return (luminance(palette.color(lighter)) + 0.05) / (luminance(palette.color(darker)) + 0.05);
  }

  private static double luminance(Color color) {
    return 0.2126 * linear(color.getRed())
        + 0.7152 * linear(color.getGreen())
        + 0.0722 * linear(color.getBlue());
  }

  private static double linear(int channel) {
    double value = channel / 255.0;
    return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
  }

  private static String size(Sprite sprite) {
    return sprite.width() + "x" + sprite.height();
  }
}
