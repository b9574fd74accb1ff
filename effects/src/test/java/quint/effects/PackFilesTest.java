package quint.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import quint.effects.internal.PackPaths;
import quint.engine.CardKind;
import quint.engine.Event;
import quint.engine.Match;
import quint.engine.Transcript;

class PackFilesTest {
  private static final Pack ABBEY = new Packs().load("abbey");
  private static final String TEXT = ABBEY.text(PackFiles.MAIN).orElseThrow();

  @TempDir Path folder;

  private static List<Event> playOf(Pack pack) {
    return Match.play(Transcript.newGame(pack.rules(), 1), view -> 0, view -> 1).events();
  }

  static Stream<byte[]> asPeopleSaveIt() {
    Stream<String> typed =
        Stream.of(
            "\uFEFF" + TEXT.replace("\n", "\r\n"),
            TEXT.replace('\n', '\r'),
            "```yaml\n" + TEXT + "```\n",
            "# mine\n---\n" + TEXT.replace("\n", "  \n\n") + "...\n",
            TEXT.replace(": ", ":\t"),
            TEXT.replace(' ', '\u00A0'),
            TEXT.replace("value: 2", "value: \u201C2\u201D").replace("copies: 2", "copies: '2'"),
            TEXT.replace("choose-card", "Choose Card")
                .replace("my.discard", "MY.DISCARD")
                .replace("limit:", "LIMIT:")
                .replace("pilgrim:", "PILGRIM:"));
    return Stream.concat(
        typed.map(text -> text.getBytes(StandardCharsets.UTF_8)),
        Stream.of(
            TEXT.getBytes(StandardCharsets.UTF_16),
            ("\uFEFF" + TEXT).getBytes(StandardCharsets.UTF_16LE)));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("asPeopleSaveIt")
  void aPackPlaysTheSameHoweverItWasSavedAndUnderATurkishLocale(byte[] bytes) throws IOException {
    Files.write(folder.resolve("Pack.YML"), bytes);
    Locale usual = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr"));
    try {
      assertThat(playOf(new Packs().load(folder))).isEqualTo(playOf(ABBEY));
    } finally {
      Locale.setDefault(usual);
    }
  }

  @Test
  void anotherCodePageIsNamedWithItsLine() throws IOException {
    Files.write(
        folder.resolve("pack.yaml"),
        "extends: abbey\ntitle: Abb\u00E9".getBytes(StandardCharsets.ISO_8859_1));
    assertThatThrownBy(() -> new Packs().load(folder))
        .hasMessageContaining("pack.yaml:2:11: this character is not UTF-8");
  }

  @Test
  void aPackEmbedsItsBaseItsIncludesAndItsArtButNoLink(@TempDir Path outside) throws IOException {
    Files.writeString(folder.resolve("pack.yaml"), "extends: abbey\ninclude: More.yaml");
    Files.writeString(folder.resolve("More.yaml"), "cards: {owl: {value: 3}}");
    Files.createDirectory(folder.resolve("art"));
    Files.write(folder.resolve("art/owl.png"), new byte[] {1, 2, -1});
    Files.createSymbolicLink(
        folder.resolve("art/secret.txt"),
        Files.writeString(outside.resolve("secret.txt"), "private"));
    Pack copy = new Packs().compile(new Packs().load(folder).files());
    assertThat(copy.rules().components().kinds())
        .extracting(CardKind::id)
        .startsWith("novice")
        .endsWith("owl");
    assertThat(copy.image("art/owl.png").orElseThrow()).containsExactly(1, 2, -1);
    assertThat(copy.text("art/abbot.txt")).isPresent();
    assertThat(copy.text("art/secret.txt")).isEmpty();
  }

  @Test
  void aPackOverEightMegabytesIsRefused() throws IOException {
    Files.writeString(folder.resolve("pack.yaml"), "#".repeat(PackPaths.MAX_BYTES + 1));
    assertThatThrownBy(() -> new Packs().load(folder)).hasMessageContaining("at most 8 MB");
  }

  @Test
  void aPackCanBeJudgedOnlyAsOneThatItExtends() {
    PackFiles.Layer mine =
        new PackFiles.Layer(
            "mine", Map.of(PackFiles.MAIN, "format: 2\nextends: feast\njudged-as: hearts"));

    assertThatThrownBy(() -> new Packs().compile(mine))
        .hasMessageContaining(
            "mine/pack.yaml:3:12: unknown extended pack \"hearts\". Use one of: abbey, feast.");
  }
}
