package quint.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import quint.effects.internal.CardListWriter;
import quint.effects.internal.PackMerger;
import quint.effects.internal.yaml.FlowYaml;
import quint.engine.CardKind;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Transcript;

class SheetTest {
  private static final String RULES =
      """
      format: 2
      attributes: {colour: [red, blue]}
      keywords: {guard: It guards., armour: It is tough.}
      turn: [choose-card: my.hand, play-card]
      """;

  private static final String CLEAN =
      """
      id,name,value,copies,tags,cost,text
      owl,Barn Owl,4,3,"bird, night",2,"Hoots, twice."
      mole,Mole,1,2,,-1,
      """;

  private static final List<CardKind> AS_YAML =
      cards(
          pack(
              Map.of(
                  PackFiles.MAIN,
                  RULES
                      + """
                      cards:
                        owl: {name: Barn Owl, value: 4, copies: 3, tags: [bird, night], constants: {cost: 2}, text: "Hoots, twice."}
                        mole: {value: 1, copies: 2, constants: {cost: -1}}
                      """)));

  @TempDir Path folder;

  private static Pack pack(Map<String, String> files) {
    return new Packs().compile(new PackFiles.Layer("p", files));
  }

  private static Pack with(String yaml, String csv) {
    return pack(Map.of(PackFiles.MAIN, yaml + "\ninclude: [cards.csv]", "cards.csv", csv));
  }

  private static List<CardKind> cards(Pack pack) {
    return pack.rules().components().kinds();
  }

  private static CardKind card(Pack pack, String id) {
    return pack.rules().components().kind(id).orElseThrow();
  }

  static Stream<String> asPeopleSaveIt() {
    return Stream.of(
        CLEAN,
        """
        \uFEFFMy cards;;;
        Name;Ann
        ;;;
         ID ;NAME;Value;Copies;Tags;Cost;Text;Notes
        Owl;Barn\u00A0Owl;4,0;3.0;Bird, Night;2.00E+00;Hoots, twice.;ask Bo

        # Below ground
        mole;Mole;1;2;-;\u22121;;
        ;;;;;;
        """
            .replace("\n", "\r\n"),
        "\tid\tcost\ttags\tname\tcopies\tvalue\ttext\n\towl\t2\tbird;night\tBarn Owl\t3\t4\tHoots, twice.\n"
            + "\tid\tcost\ttags\tname\tcopies\tvalue\ttext\n\t\t-1\t\tMole\t2\t1\n\tTotal\t1\t\t\t5\t5",
        "sep=,\n" + CLEAN.replace(",\"", ", \""));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("asPeopleSaveIt")
  void aSheetGivesTheCardsThatYamlWould(String csv) {
    assertThat(cards(with(RULES, csv))).isEqualTo(AS_YAML);
  }

  @Test
  void columnsGiveAttributesKeywordsAndScripts() {
    Pack pack =
        with(
            RULES,
            """
            Name,Colour,Keywords,Armour,Bonus,Script,Triggers
            Ship's Cat,Red,Guard,2,5,draw: 2; discard: my.hand,"when: turn-starts, whose: mine, do: [draw]"
            Rat,,,no,,"if: exists(my.hand)
            then: [draw]
            draw",
            """);
    Pack typed =
        pack(
            Map.of(
                PackFiles.MAIN,
                RULES
                    + """
                    cards:
                      ships-cat:
                        name: Ship's Cat
                        colour: red
                        keywords: [guard, armour 2]
                        constants: {bonus: 5}
                        play: [draw: 2, discard: my.hand]
                        triggers: [{when: turn-starts, whose: mine, do: [draw]}]
                      rat: {play: [{if: exists(my.hand), then: [draw]}, draw]}
                    """));

    assertThat(cards(pack)).isEqualTo(cards(typed));
    assertThat(pack.warnings()).isEmpty();
  }

  @Test
  void yamlAddsToARowAndACellThatItHidesIsWarnedOf() {
    Pack pack =
        with(
            RULES
                + "cards: {mole: {}, owl: {play: [draw], tags: wise, constants: {cost: 9, wings: 2}}}",
            CLEAN);

    assertThat(cards(pack)).extracting(CardKind::id).containsExactly("owl", "mole");
    assertThat(card(pack, "owl").text()).isEqualTo("Hoots, twice.");
    assertThat(card(pack, "owl").tags()).containsExactly("bird", "night", "wise");
    assertThat(card(pack, "owl").constants()).isEqualTo(Map.of("cost", 9, "wings", 2));
    assertThat(pack.warnings())
        .extracting(Problem::message)
        .containsExactly(
            "row 2, column F (cost): this cell is not used, since p/pack.yaml on line 5 says otherwise");
  }

  @Test
  void aColumnOfTypesAddsToTheTags() {
    assertThat(card(with(RULES, "id,Type,Tags\nowl,Bird,night"), "owl").tags())
        .containsExactly("bird", "night");
  }

  @Test
  void aStepOfThePacksOwnNeedsItsColonToo() {
    assertThatThrownBy(
            () ->
                with(
                    RULES + "sequences: {dig: {takes: [amount], do: [draw: amount]}}",
                    "id,play\nmole,dig 3"))
        .hasMessageContaining("a colon is needed after the step's name: \"dig: 3\"");
  }

  @Test
  void columnsGiveDecks() {
    Pack pack =
        with(
            RULES + "decks: {day: {about: Sunny.}, dusk: [1 Owl]}",
            "name,Day,Deck: Night,dusk\nOwl,,3,2\nMole,2,x,4");

    assertThat(pack.decks())
        .containsExactly(
            new Deck("day", "Day", "Sunny.", Map.of("mole", 2)),
            new Deck("dusk", "Dusk", "", Map.of("owl", 1, "mole", 4)),
            new Deck("night", "Night", "", Map.of("owl", 3, "mole", 1)));
  }

  @Test
  void aRowChangesOnlyWhatItHasOfABasesCardAndDeck() {
    Pack pack = with("extends: skirmish", "id,cost,claws\nlimpet,7,2\nshrimp,,0");

    assertThat(card(pack, "limpet").constants())
        .isEqualTo(Map.of("cost", 7, "attack", 2, "health", 2, "sentry", 1, "shell", 1));
    assertThat(pack.deck("claws").orElseThrow().cards())
        .containsEntry("limpet", 2)
        .containsEntry("hermit", 3)
        .doesNotContainKey("shrimp");
  }

  @Test
  void aColumnOfWordsIsLeftOutWithAWarningUnlessItIsANote() {
    Pack pack = with(RULES, "id,Effect,notes,# art\nowl,Draw a card,soon,7");

    assertThat(card(pack, "owl").constants()).isEmpty();
    assertThat(pack.warnings())
        .singleElement()
        .satisfies(
            warning ->
                assertThat(warning.message())
                    .startsWith("row 1, column B (effect): this column is left out"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Title//id,cost/owl,2/mole,two  | p/cards.csv:5:2: row 5, column B (cost): a whole number is needed here, not "two"
          id,text,copies/a,"x/y",1/b,,2.5 | row 3, column C (copies): a whole number is needed
          id,cost/owl,1.000              | row 2, column B (cost): 1.000 may be thousands or a fraction
          id,cost/owl,#REF!              | row 2, column B (cost): this cell shows the error #REF!
          id,colour/owl,rde              | row 2, column B (colour): unknown colour "rde". Did you mean "red"?
          id,guard/owl,maybe             | row 2, column B (guard): yes or no is needed
          id,play/owl,draw: 1 + nope     | row 2, column B (play): unknown name "nope"
          id,cost,play/owl,2 gold,draw: this.cost | row 1, column B (cost): this column is left out
          id,play/owl,[draw               | row 2, column B (play): a bracket or a comma is missing in this script
      id,ratio/owl,2/mole,2.5         | row 3, column B (ratio): a whole number is needed here, not "2.5". If the column is only
      id,abilities/owl,Draw a card.   | row 2, column B (abilities): a script is needed here, not a sentence
      id,play/owl,Draw a card.        | row 2, column B (play): a script is needed here, not a sentence
      id,keywords/owl,flying          | A new one is defined under "keywords"
      id,class,play/owl,Bird,discard: my.hand where bird | row 1, column B (class): this column is left out
          id,cost/owl,1/OWL,2            | row 3, column A (id): "OWL" is already in p/cards.csv, row 2
          id,cost,Cost/owl,1,2           | row 1, column C (cost): column B (cost) means the same
          id,cost/,1                     | row 2, column B (cost): this row has no id or name
          name/#1 Owl                    | row 2, column A (name): an id starts with a letter
          id,text/owl,Hoots, twice       | row 2, column C: this row has more cells than there are headings
          id,text/owl,"Hoots/mole,       | row 2 opens a quote that is never closed
          card,cost/owl,1                | no row near the top has the heading "id" or "name"
          """)
  void aMistakeIsNamedWithItsRowAndColumn(String rows, String message) {
    assertThatThrownBy(() -> with(RULES, rows.replace('/', '\n'))).hasMessageContaining(message);
  }

  @Test
  void tooManyCellsAreRefusedButEmptyRowsAtTheEndDoNotCount() {
    assertThat(cards(with(RULES, CLEAN + ",,,,,,\n".repeat(150_000)))).isEqualTo(AS_YAML);
    assertThatThrownBy(() -> with(RULES, "id\n" + ",".repeat(1_000_000) + "owl"))
        .hasMessageContaining("the limit is a million");
  }

  @Test
  void onlyAnIncludedSheetIsReadAndTravels() throws IOException {
    Files.writeString(folder.resolve("pack.yaml"), RULES + "include: ./cards.csv");
    Files.writeString(folder.resolve("Cards.CSV"), CLEAN, StandardCharsets.UTF_16);
    Files.write(folder.resolve("wages.csv"), new byte[] {-23, 0, -1});
    Files.writeString(folder.resolve("~$cards.xlsx"), "locked");

    PackFiles files = Packs.read(folder);

    assertThat(files.own().files()).containsOnlyKeys("pack.yaml", "cards.csv");
    assertThat(cards(new Packs().compile(files))).isEqualTo(AS_YAML);
  }

  /** LibreOffice saved it, with a tab of notes first, a title, a date and formulas. */
  @Test
  void aWorkbookGivesItsStoredResultsAndOnlyThatTabTravels() throws IOException {
    Files.copy(Path.of("src/test/resources/cards.xlsx"), folder.resolve("cards.xlsx"));
    Files.writeString(folder.resolve("pack.yaml"), RULES + "include: [cards.xlsx]");

    PackFiles files = Packs.read(folder);

    assertThat(cards(new Packs().compile(files))).isEqualTo(AS_YAML);
    assertThat(files.own().files().get("cards.xlsx"))
        .startsWith("Night cards\n\n,")
        .doesNotContain("secret");
  }

  @ParameterizedTest
  @ValueSource(strings = {"abbey", "feast", "broadside", "skirmish", "hearts"})
  void anExportedListReadsBackToTheSameCardsAndGame(String name) {
    Pack pack = new Packs().load(name);
    String rules =
        PackMerger.read(pack).whole().entries().stream()
            .filter(key -> !List.of("cards", "decks", "include", "extends").contains(key.name()))
            .map(key -> key.name() + ": " + FlowYaml.of(key.value()) + "\n")
            .collect(Collectors.joining());

    Pack back = with(rules, CardListWriter.csv(pack));

    assertThat(cards(back)).isEqualTo(cards(pack));
    assertThat(back.decks().stream().map(Deck::cards))
        .containsExactlyElementsOf(pack.decks().stream().map(Deck::cards).toList());
    assertThat(back.warnings()).isEmpty();
    assertThat(opening(back)).isEqualTo(opening(pack));
  }

  private static List<Event> opening(Pack pack) {
    List<Event> events = new ArrayList<>();
    Game game = Transcript.newGame(pack.rules(), 1).game(Horizon.GAME_END, events::add);
    for (int given = 0; given < 100 && game.isWaiting(); given++) {
      game.answer(0);
    }
    return events;
  }

  @Test
  void exportedTextIsNoFormulaAndReadsBackTheSame() {
    Pack pack =
        pack(
            Map.of(
                PackFiles.MAIN,
                RULES
                    + """
                    cards:
                      a: {name: =1+1, text: "'@x, \\"y\\"\\nz", constants: {supply: -2, deck-size: 1}}
                      b: {name: "-", text: "", play: [say: "#1; a, b"]}
                      total: {name: "#N/A \u00E9"}
                    """));

    String csv = CardListWriter.csv(pack);

    assertThat(csv).startsWith("\uFEFFid,").contains("a,'=1+1,");
    assertThat(cards(with(RULES, csv))).isEqualTo(cards(pack));
  }

  @Test
  void wordsThatYamlWouldQuoteAreExportedAsTheyAre() {
    Pack pack =
        pack(
            Map.of(
                PackFiles.MAIN,
                RULES + "cards: {a: {tags: [\"null\", \u0930\u093E\u091C\u093E]}}"));

    String csv = CardListWriter.csv(pack);

    assertThat(csv).contains("null, \u0930\u093E\u091C\u093E");
    assertThat(cards(with(RULES, csv))).isEqualTo(cards(pack));
  }
}
