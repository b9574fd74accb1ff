package quint.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quint.engine.CardKind;

/** What editors, word processors and hurried fingers do to a pack. */
class TypedFilesTest {
  private static final String CLEAN =
      """
      extends: abbey
      cards:
        tawny-owl:
          values: [-2, 9]
          play:
            - choose-card: {from: my.hand, ask: "Which one?"}
            - discard
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "` `|`\u2009`",
        "` `|`\u3000`",
        "`:`|`\u200B:`",
        "`  play`|`\u200E  play`",
        "`discard`|`dis\u00ADcard\u2060`",
        "`-`|`\u2013`",
        "`-`|`\u2011`",
        "`- `|`\u2022\t`",
        "`discard`|`D\u0130SCARD`",
        "`\"Which one?\"`|`\u201EWhich one?\u201C`",
        "`9`|`!!str 9`"
      })
  void aPackReadsTheSame(String clean, String typed) {
    assertThat(kinds(Trial.compile(CLEAN.replace(clean, typed))))
        .isEqualTo(kinds(Trial.compile(CLEAN)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "text: \u201CChoose one: draw\u201D      | curly quotes",
        "text: \u201CThe #1 card\u201D           | curly quotes",
        "tags: [\u2018monk, nun\u2019]           | curly quotes",
        "text: !Wow it draws                     | can't start with \"!\"",
        "val\u200Due: 3                          | unknown key \"val<U+200D>ue\". Did you mean",
      })
  void whatWouldBeMisreadIsNamed(String line, String cause) {
    assertThatThrownBy(() -> Trial.compile(CLEAN + "    " + line))
        .hasMessageStartingWith("trial/pack.yaml:8:")
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "name: \"Owl",
        "name: 'Owl",
        "tags: [bird, wise  # of course",
        "constants: {cost: 1",
        "play: [{may: [draw], ask: \"Draw?}]",
        "play: [{may: [draw], ask: The owl's gift?"
      })
  void anOpenQuoteOrBracketIsNamedWhereItOpens(String line) {
    for (String further : List.of("", "    text: \"Big\"\n")) {
      String pack = "extends: abbey\ncards:\n  owl:\n    %s\n    value: 3\n%s  bat: {}";
      assertThatThrownBy(() -> Trial.compile(pack.formatted(line, further)))
          .hasMessageStartingWith("trial/pack.yaml:4:")
          .hasMessageContaining("is never closed");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          title: "a \\UFFFFFFFF"                  | 2:13: a backslash has a meaning
          title: "a \\U00110000"                  | a backslash has a meaning
          title: "C:\\Users\\me"                  | 2:8: a backslash has a meaning
          title: "a \\x                           | 2:
          title: !<%FF> a                         | 2:
          title: &a*b c                           | 2:
          title:Owls/about: x                     | 2:6: a space is needed after the colon
          cards:/  owl:/    value:3//    text: x | 4:10: a space is needed after the colon
          cards:/  owl:/    text: x/    value:3/  bat: | 5:10: a space is needed after the colon
          """)
  void theFirstSyntaxErrorIsNamedWithItsLine(String lines, String cause) {
    assertThatThrownBy(() -> Trial.compile("extends: abbey\n" + lines.replace('/', '\n')))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void eachEncodingReadsTheSameWithOrWithoutItsMark(String encoding) throws IOException {
    for (String mark : List.of("", "\uFEFF")) {
      String typed = mark + (CLEAN + "title: \u0416 \uD83E\uDD89 \uFFFD").replace("\n", "\r\n");
      Files.write(folder.resolve("pack.yaml"), typed.getBytes(encoding));
      assertThat(new Packs().load(folder).presentation().title())
          .isEqualTo("\u0416 \uD83E\uDD89 \uFFFD");
    }
  }

  @Test
  void aByteThatIsNoCharacterIsNamedWithItsPlace() throws IOException {
    Files.write(
        folder.resolve("pack.yaml"), (CLEAN + "title: Abb\u00E9 X").getBytes("windows-1252"));
    assertThatThrownBy(() -> new Packs().load(folder))
        .hasMessageContaining("pack.yaml:8:11: this character is not UTF-8");
  }

  @Test
  void anAccentThatWasStoredApartJoinsItsLetter() {
    assertThat(Trial.compile(CLEAN + "title: Abbe\u0301").presentation().title())
        .isEqualTo("Abb\u00E9");
  }

  @Test
  void editorsDroppingsAreLeftOut() throws IOException {
    write("Pack.YML", CLEAN);
    write("art/Tawny-Owl.TXT", "#");
    for (String name : List.of("._pack.yaml", "pack.yaml~", "#pack.yaml#", ".git/old.yaml")) {
      write(name, "\0");
    }
    assertThat(new Packs().load(folder.resolve("Pack.YML")).files().own().files())
        .containsOnlyKeys("pack.yaml", "art/tawny-owl.txt");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          pack.yaml.txt      | extends: abbey | Rename "pack.yaml.txt"
          pack.yaml pack.yml | extends: abbey | count as the same file
          pack.yaml          | {\\rtf1{\\f0}}  | save it again as plain text
          """)
  void aFolderThatIsNearlyAPackSaysWhy(String names, String text, String cause) throws IOException {
    for (String name : names.split(" ", -1)) {
      write(name, text);
    }
    assertThatThrownBy(() -> new Packs().load(folder)).hasMessageContaining(cause);
  }

  @Test
  void includedCardsFollowThePacksOwnInTheOrderOfTheirFiles() throws IOException {
    write("pack.yaml", CLEAN + "include: [z.yaml, a.yaml]");
    write("z.yaml", "cards: {bat: {}}");
    write("a.yaml", "cards: {ant: {}}");
    assertThat(kinds(new Packs().load(folder)))
        .extracting(CardKind::id)
        .endsWith("abbot", "tawny-owl", "bat", "ant");
    write("a.yaml", "cards: {Bat: {}}");
    assertThatThrownBy(() -> new Packs().load(folder))
        .hasMessageContaining("a.yaml:1:9: \"Bat\" is already in " + folder.resolve("z.yaml"));
  }

  @Test
  void aPacksFilesShareOneLimitOnWhatAliasesExpandTo() throws IOException {
    String long9Million = "{text: &a " + "x".repeat(9_000) + ", tags: [" + "*a,".repeat(999) + "]}";
    write("pack.yaml", "extends: abbey\ninclude: more.yaml\ncards: {bat: " + long9Million + "}");
    write("more.yaml", "cards: {ant: " + long9Million + "}");
    assertThatThrownBy(() -> new Packs().load(folder))
        .hasMessageContaining("more.yaml")
        .hasMessageContaining("the limit is 16 million characters");
  }

  @Test
  void aPackFarPastTheLimitOnKindsIsNotReadToItsEnd() {
    String cards =
        IntStream.range(0, 20_001).mapToObj(n -> "  c" + n + ":\n").collect(Collectors.joining());
    assertThatThrownBy(() -> Trial.compile("extends: abbey\ncards:\n" + cards + "  z: *unread"))
        .hasMessageContaining("5,000 kinds");
  }

  @Test
  void aSaveCannotHoldEndlessLayers() {
    PackFiles.Layer layer = new PackFiles.Layer("x", Map.of(PackFiles.MAIN, CLEAN));
    assertThatThrownBy(() -> new Packs().compile(new PackFiles(Collections.nCopies(17, layer))))
        .hasMessageContaining("the limit is 16");
  }

  private static List<CardKind> kinds(Pack pack) {
    return pack.rules().components().kinds();
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }
}
