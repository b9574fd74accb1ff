package quint.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quint.effects.internal.DeckFile;
import quint.effects.internal.DeckRules;

class DeckFileTest {
  private static final Pack PACK = DecksTest.PACK;
  private static final DeckRules RULES = DeckRules.of(PACK).orElseThrow();
  private static final Map<String, Integer> CARDS = Map.of("smith", 3, "sheep", 2);

  @TempDir Path folder;

  private Deck read(String text, String charset) throws IOException {
    return PACK.readDeck(
        Files.writeString(folder.resolve("my deck.txt.txt"), text, Charset.forName(charset)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "3 Smith's Mate",
        "3x smith",
        "3 X SMITH",
        "3xsmith",
        "3\u00d7 Smith\u2019s Mate",
        "x3 smith",
        "Smith x3",
        "smith x 3",
        "smiths mate (3)",
        "Smith: 3",
        "smith,3",
        "\"Count\",\"Card\"\n\"3\",\"Smith\"",
        "sep=;\nMy deck;;\n\nName;Cost;Copies\nSmith;2;3,0",
        "\tQty\tCard name\tNotes\n\t3E+00\tsmith\tbest, by far\n# 1\t1\tram",
        "3;smith",
        "3\tsmith",
        "3 \u201cSmith\u2019s\u00a0Mate\u201d",
        "3 Smith's Mates",
        "- 3 smith",
        "\u2022 3 smith",
        "smith\nSmith\nsmith",
        "2 smith, 1 smith",
        "3 smith # the best",
        "3 smith // too",
        "# 2 Ram\n\nCreatures (3):\n3 smith\n0 Ram\n---"
      })
  void aCardIsReadHoweverItIsTyped(String typed) throws IOException {
    assertThat(read(typed + "\n2 Sheep", "UTF-8").cards()).isEqualTo(CARDS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aFileFromWindowsIsNamedAfterItself(String charset) throws IOException {
    assertThat(read("\uFEFF3 smith\r\n\r\n2 sheep\r\n", charset))
        .isEqualTo(new Deck("My deck", "", CARDS));
  }

  @Test
  void aCommentIsNoPartOfAName() throws IOException {
    assertThat(read("name: Deck #2  # new\n3 smith\n2 sheep", "UTF-8").name()).isEqualTo("Deck #2");
  }

  @Test
  void aCountThatASpreadsheetFailedToWorkOutIsNoComment() {
    assertThatThrownBy(() -> read("count,card\n3,smith\n2,sheep\n#REF!,slinger", "UTF-8"))
        .hasMessageEndingWith(":4: a whole number is needed here, not \"#REF!\"");
  }

  @Test
  void everyReasonIsGivenWithItsLine() {
    assertThatThrownBy(() -> read("name: Odd\n4 slinger\n\n2 Shep\nlamb\nSmith x1\n", "UTF-8"))
        .isInstanceOfSatisfying(
            BadInput.class,
            bad ->
                assertThat(bad.problems())
                    .extracting(problem -> problem.line() + " " + problem.message())
                    .containsExactly(
                        "0 \"Odd\" is not a legal deck: it has 8 cards and needs 5 to 6: take out 2",
                        "2 \"Odd\" is not a legal deck: it has 4 copies of Slinger, and may have at most 3",
                        "4 unknown card \"Shep\". Did you mean \"Sheep\"?",
                        "5 \"Odd\" is not a legal deck: Lamb can't be in a deck",
                        "6 \"Odd\" is not a legal deck: it mixes Flock and Forge, and may have only one faction: take out Smith's Mate"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"-1", "99999999999"})
  void aCountThatCannotBeIsNamedAndTheSizeIsNotGuessed(String count) {
    assertThatThrownBy(() -> read(count + " sheep", "UTF-8"))
        .hasMessageEndingWith(":1: " + count + " is out of range: it must be from 0 to 1000")
        .message()
        .hasLineCount(1);
  }

  @Test
  void whatIsWrittenReadsBackEvenIfNamesHaveNumbersOrAreShared() {
    DeckRules rules =
        new DeckRules(
            RULES.size(),
            List.of(
                new DeckRules.Limit("seven", "7 Seas", 3, List.of()),
                    new DeckRules.Limit("seas", "Seas", 9, List.of()),
                new DeckRules.Limit("unit", "Unit #2", 3, List.of()),
                    new DeckRules.Limit("twin", "Seas", 3, List.of())),
            List.of(),
            1);
    Deck deck =
        new Deck("No. #1: mine", "Go // wide", Map.of("seven", 2, "seas", 1, "unit", 2, "twin", 1));
    assertThat(DeckFile.parse("f", "F", DeckFile.text(deck, rules), rules).legal()).isEqualTo(deck);
    assertThat(DeckFile.parse("f", "F", "7 Seas\n4 Seas", rules).legal().cards())
        .isEqualTo(Map.of("seven", 1, "seas", 4));
  }
}
