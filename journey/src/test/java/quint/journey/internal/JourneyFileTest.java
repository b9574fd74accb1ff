package quint.journey.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.ai.Entrant;
import quint.ai.Level;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Zone;

class JourneyFileTest {
  private static final String SMALL =
      """
      map:
        gate: {rivals: [ann, bo]}
        hall: {rivals: [cy]}
      rivals:
        ann: {level: easy}
        bo:
        cy: {deck: [3 Pilgrim, Novice x2]}
      """;

  @Test
  void whatIsLeftOutComesFromThePack() {
    Journey journey = Journeys.of("abbey", SMALL);

    assertThat(Run.begin(journey, new RunCode(1, 0, 0)).livesLeft()).isEqualTo("3 lives left");
    assertThat(journey.ranks().get(0).deck().size()).isEqualTo(18);
    assertThat(journey.smallestDeck()).isEqualTo(9);
    assertThat(journey.rivals()).map(Rival::name).containsExactly("Ann", "Bo", "Cy");
    assertThat(journey.rivals().get(1).levels()).containsExactly(Entrant.of(Level.CLASSIC));
    assertThat(journey.rivals().get(1).next()).containsExactly("cy");
    assertThat(journey.rivals().get(2).deck().cards()).isEqualTo(Map.of("pilgrim", 3, "novice", 2));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      lives: 0                                        | 8:8  | 0 is out of range
      live: 2                                         | 8:1  | Did you mean "lives"?
      format: 2                                       | 8:9  | needs a newer version of Quint
      prizes: [pilgrim, pilgrin]                      | 8:19 | Did you mean "pilgrim"?
      deck: {abbot: 2, abot: 1}                       | 8:18 | unknown card "abot"
      unlocks: [{cards: [abbot]}]                     | 8:11 | "wins" is missing
      title: A title that goes on for much too long a way | 8:8 | the limit is 40 characters
      changes: {extends: feast}                       | 8:11 | unknown key "extends"
      relics: {cup: {trigers: []}}                    | 8:16 | Did you mean "triggers"?
      relics: {cup: {bonus: {card: my.bord, by: 1}}}  | 8:33 | bord
      relics: {cup: {bonus: {card: "my.bord", by: 1}}} | 8:34 | bord
      cards: {imp: {play: [drow]}}                    | 8:22 | Did you mean "draw"?
      `  di:`                                         | 8:3  | in no stage
      """)
  void aMistakeIsReportedWhereItWasTyped(String line, String spot, String message) {
    assertThatThrownBy(() -> Journeys.of("abbey", SMALL + line))
        .hasMessageStartingWith("mine/journey.yaml:" + spot + ": ")
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      level: easy   | level: eazy                       | 5 | Did you mean "easy"?
      level: easy   | level: "hard:0"                   | 5 | not a number from 0.01 to 1000
      level: easy   | level: "bot:ls"                   | 5 | unknown level "bot"
      level: easy   | next: [bo]                        | 5 | unknown rival of the next stage "bo"
      level: easy   | twist: {changes: {turn: [drow]}}  | 5 | Did you mean "draw"?
      [cy]          | [cy, ann]                         | 3 | on the map already
      [cy]          | []                                | 3 | from 1 to 4 rivals
      """)
  void soIsOneInARivalOrTheMap(String good, String bad, int line, String message) {
    assertThatThrownBy(() -> Journeys.of("abbey", SMALL.replace(good, bad)))
        .hasMessageStartingWith("mine/journey.yaml:" + line + ":")
        .hasMessageContaining(message);
  }

  @Test
  void aRivalMustBeWithinReach() {
    assertThatThrownBy(
            () ->
                Journeys.of(
                    "abbey",
                    """
        map: {gate: {rivals: ann}, hall: {rivals: [bo, cy]}}
        rivals: {ann: {next: bo}, bo: {}, cy: {}}
        """))
        .hasMessageStartingWith("mine/journey.yaml:2:35: no path leads to this rival");
  }

  @Test
  void aPackDoesNotInheritTheJourneyOfOneThatItExtends() {
    assertThatThrownBy(() -> Journey.read(Journeys.PACKS, Journeys.PACKS.load("feast")))
        .hasMessageContaining("has no journey");
  }

  @Test
  void aRunIsNotBoundByAPacksDeckRules() {
    Journey journey =
        Journeys.of(
            "skirmish", "deck: claws\nmap: {pool: {rivals: gull}}\nrivals: {gull: {deck: flock}}");
    Run run = Run.begin(journey, new RunCode(1, 0, 0));
    String bird = journey.rivals().get(0).deck().cards().keySet().iterator().next();
    Fight fight = run.having(run.deck().with(bird, 9), List.of()).meet(run.open().get(0)).fight();

    assertThat(fight.start().start().cards(Pile.of(PlayerId.PLAYER1, Zone.DECK)))
        .filteredOn(card -> card.id().equals(bird))
        .hasSize(9);
    assertThat(fight.header().pack().setup().decks()).map(deck -> deck.copies(bird)).startsWith(9);
  }

  @Test
  void whereTheDeckIsSharedOnlyRelicsAreWon() {
    String yaml =
        "map: {a: {rivals: ann}, b: {rivals: bo}}\nrivals: {ann: {level: random}, bo: {}}\nrelics: {pin: {}}\n";
    Run begun = Run.begin(Journeys.of("crazy-eights", yaml), new RunCode(1, 0, 0));
    Run playing = begun.meet(begun.open().get(0));

    assertThat(playing.fight().playedBy(Entrant.of(Level.RANDOM)).result()).isNotNull();
    assertThat(playing.after(true).rewards())
        .map(Reward::id)
        .containsExactly("keep-pin", "nothing");
    assertThatThrownBy(() -> Journeys.of("crazy-eights", yaml + "prizes: [two-of-clubs]"))
        .hasMessageContaining("can't be in a player's own deck");
  }
}
