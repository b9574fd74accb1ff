package quint.journey.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static quint.journey.internal.Journeys.ABBEY;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.ai.internal.PackLearning;
import quint.ai.internal.judgement.Learned;
import quint.effects.PackFiles;
import quint.effects.internal.yaml.Yaml;
import quint.engine.Card;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.engine.Zone;
import quint.engine.internal.program.Schooling;
import quint.saves.internal.SaveText;
import quint.saves.internal.position.PackReference;
import quint.saves.internal.position.PositionReader;

/** The bundled journey's rivals, and whether its scripts do what their texts say. */
class AbbeyJourneyTest {
  @Test
  void everyGameIsAtAbbeysOwnTableAndNeedsNoLearning() {
    Learned abbeys = PackLearning.of(Journeys.PACKS.load("abbey").rules()).current().orElseThrow();

    assertThat(ABBEY.rivals().stream().map(rival -> rival.pack().rules()).distinct())
        .hasSize(2)
        .allSatisfy(
            rules -> {
              assertThat(rules.components().isBasic()).isTrue();
              assertThat(PackLearning.of(rules).current().orElseThrow().rules())
                  .isEqualTo(abbeys.rules());
            });
  }

  @Test
  void everyRivalHasSomethingToSayAtEveryMoment() {
    assertThat(ABBEY.rivals())
        .hasSize(14)
        .map(Rival::says)
        .allSatisfy(
            says ->
                assertThat(List.of(says.greeting(), says.again(), says.winning(), says.losing()))
                    .noneMatch(List::isEmpty));
  }

  /**
   * Player 1 starts turn 1 with that board and hand, and the result is their board, or both boards.
   */
  @ParameterizedTest(name = "{0} with {1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      relic-sandals                        | pilgrim    |                        | slot 2                  | bellringer pilgrim /
      gardener, cellarer, relic-plumb-line | pilgrim    |                        | slot 2                  | gardener pilgrim=3 cellarer /
      abbot, novice, relic-handbell        | almoner    |                        | slot 3, yes, abbot      | novice abbot almoner /
      relic-keys                           | novice     |                        | cellarer                | cellarer /
      scribe                               | drover     |                        | slot 1, scribe          | drover cellarer /
      relic-quill                          | abbot      |                        | yes                     | abbot=7 /
      relic-crock                          | bellringer |                        | yes                     | bellringer=4 /
      relic-scallop                        | pilgrim    |                        | '"+1"'                  | pilgrim=6 /
      relic-hair-shirt                     | pilgrim    |                        | '"-1"'                  | pilgrim=4 /
      relic-censer                         | pilgrim    | novice, abbot          | yes                     | pilgrim / novice abbot=8
      novice, scribe, gardener, abbot=7, prior, relic-trowel | pilgrim    |                        | scribe, slot 1          | pilgrim novice gardener abbot=7 prior /
      novice                               | prior      | abbot, relic-reliquary | slot 1, abbot           | prior novice / abbot
      novice                               | prior      | abbot, rival-ghost     | slot 1, abbot           | prior novice / abbot
      novice                               | prior      | abbot, rival-beekeeper | slot 1, abbot           | prior /
      novice=3                             | pilgrim    | rival-infirmarian      | slot 2                  | novice pilgrim /
      novice                               | pilgrim    | scribe, rival-cook     | slot 2                  | novice pilgrim=6 / scribe=8
      rival-prior                          | pilgrim    |                        | slot 1                  | pilgrim prior /
      scribe                               | mendicant  |                        | slot 2                  | scribe mendicant=8 /
      scribe                               | gander     | novice, abbot          | slot 1                  | gander scribe / novice
      scribe                               | taperer    |                        | slot 1, scribe, taperer | taperer=3 scribe=8 /
      scribe                               | millhand   |                        | slot 1, scribe, Done    | millhand scribe=6 /
      scribe, novice                       | mason      |                        | slot 2, scribe, novice  | novice mason scribe /
      scribe, novice                       | runner     |                        | slot 3, scribe, slot 3  | novice runner scribe /
      scribe                               | physicker  |                        | slot 2, scribe, 5       | scribe=5 physicker /
      scribe                               | ratter     | pilgrim, abbot         | slot 1, pilgrim         | ratter scribe / abbot
      gardener                             | glazier    |                        | slot 1, gardener        | glazier gardener=8 /
      novice, gardener                     | limner     |                        | slot 2                  | novice=6 limner gardener=8 /
      scribe                               | hawker     | novice, abbot          | slot 1, novice          | hawker scribe / abbot
      """)
  void aScriptChangesTheBoardsAsItsTextSays(
      String board, String hand, String other, String answers, String boards) {
    Table end =
        after(
            "player1: {board: [%s], hand: [%s], discard: [cellarer]}\nplayer2: {board: [%s], hand: [novice, prior]}\nanswers: [%s]"
                .formatted(board, hand, Objects.toString(other, ""), answers));

    assertThat((row(end, PlayerId.PLAYER1) + " / " + row(end, PlayerId.PLAYER2)).strip())
        .isEqualTo(boards);
  }

  /** After player 1's turn, or at its first question, the hand has these cards. */
  @ParameterizedTest(name = "{0} against {1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      relic-rosary         |                 | pilgrim            | abbot gardener gardener gardener
      relic-hair-shirt     |                 | pilgrim, Leave it  | abbot gardener
      relic-alms-bowl      | novice          |                    | abbot gardener gardener pilgrim
      relic-alms-bowl      |                 |                    | abbot pilgrim
      novice               | rival-librarian |                    | pilgrim
      """)
  void aScriptChangesTheHandAsItsTextSays(String board, String other, String answers, String hand) {
    Table end =
        after(
            """
        player1: {board: [%s], hand: [pilgrim, abbot], discard: [scribe], deck: [gardener, gardener, gardener]}
        player2: {board: [%s], hand: [novice, prior]}
        answers: [%s]
        """
                .formatted(board, Objects.toString(other, ""), Objects.toString(answers, "")));

    assertThat(
            end.cards(Pile.of(PlayerId.PLAYER1, Zone.HAND)).stream()
                .map(Card::id)
                .sorted()
                .collect(Collectors.joining(" ")))
        .isEqualTo(hand);
  }

  @Test
  void theHourglassGivesATurnAndTheCatTakesACard() {
    assertThat(
            after(
                    "turn: 11\nplayer1: {board: [relic-hourglass], hand: [pilgrim], deck: [novice, abbot]}")
                .turn())
        .isEqualTo(13);
    assertThat(
            row(
                after(
                    "turn: 12\nplayer1: {board: [rival-cat], hand: [novice, abbot]}\nplayer2: {board: [scribe, prior]}"),
                PlayerId.PLAYER2))
        .isEqualTo("prior");
  }

  private static Table after(String position) {
    return new PositionReader(Journeys.PACKS)
        .read(Yaml.parse("test", "whole: true\n" + position), Path.of(""), ABBEY::pack)
        .transcript()
        .settled()
        .table();
  }

  private static String row(Table table, PlayerId player) {
    return table.row(Pile.of(player, Zone.BOARD)).stream()
        .map(Card::toString)
        .collect(Collectors.joining(" "));
  }

  @Test
  void aCopyOfAbbeyFromBeforeItsJourneyIsStillAbbey() {
    Map<String, String> files = new HashMap<>(Journeys.PACKS.load("abbey").files().own().files());
    files.keySet().removeAll(List.of(Journey.FILE, Schooling.FILE));

    assertThat(PackReference.write(Journeys.PACKS.compile(new PackFiles.Layer("abbey", files))))
        .isEqualTo("pack: abbey\n");
  }

  @Test
  void aSavedFightKeepsThePicturesOfItsCardsAndMarkersAndNotTheMaps() {
    Fight fight = Journeys.begin(1).meet(Journeys.rival("porter")).fight();

    assertThat(SaveText.of(fight.header(), fight.start()))
        .contains("art/mason.txt", "art/relic-censer.txt", "art/rival-abbot.txt", "art/table.txt")
        .doesNotContain("art/scene-", "art/journey-", "\"journey.yaml\":");
  }
}
