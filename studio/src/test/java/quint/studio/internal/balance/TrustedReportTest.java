package quint.studio.internal.balance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.ai.Entrant;
import quint.ai.Level;
import quint.ai.internal.Judgements;
import quint.ai.internal.PackLearning;
import quint.ai.internal.Trainer;
import quint.ai.internal.judgement.Learned;
import quint.ai.internal.judgement.LearnedFile;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.engine.internal.program.Schooling;

/** A report judges cards by what they do, and not by what the pack's distance makes of them. */
class TrustedReportTest {
  private static final Packs PACKS = new Packs();
  private static final Pack ORCHARD = PACKS.load("src/test/resources/orchard");

  @Test
  void anOverpoweredAUselessAndASlowCardAreEachJudgedRightly() {
    assertJudgedRightly(ORCHARD);
  }

  @Test
  @Tag("slow")
  void theFirstRoundsAreEnoughForThat() {
    Trainer trainer = new Trainer(ORCHARD.rules(), 1);
    Learned learned = Learned.nothing(PackLearning.of(ORCHARD.rules()).start(0).rules(), 0);
    while (learned.rounds() < Judgements.FIRST_ROUNDS) {
      learned = trainer.round(learned);
    }
    Map<String, String> files = new HashMap<>(ORCHARD.files().own().files());
    files.put(Schooling.FILE, LearnedFile.write(learned));

    assertJudgedRightly(PACKS.compile(new PackFiles.Layer("orchard", files)));
  }

  private static void assertJudgedRightly(Pack taught) {
    Entrant usual = Balance.usualEntrant(List.of(taught));

    BalanceReport report = new Balance(taught, List.of(usual, usual), List.of(), 0).play(0, 300);

    assertThat(aboutCards(report)).containsExactlyInAnyOrder("dominant harvest", "dead pebble");
    assertThat(report.subtitle()).startsWith("hard:0.01 v hard:0.01");
    assertThat(report.players()).contains("what they have learned");
  }

  /** Every card is played in every game, so each wins as often when played as its deck does. */
  @Test
  void aDecksOverpoweredCardIsToldFromItsOthersByWhoIsDealtIt() {
    String yaml =
        """
        format: 2
        counters: {points: {}}
        goal: {highest: points, distance: 99 - sum(value of my.board)}
        setup: [shuffle: my.deck, draw: 2]
        turn:
          - choose-card: my.hand
          - play-card: {at: last}
          - change: {my.points: sum(value of my.board)}
          - draw
          - {if: turn == 12, then: [end-game]}
        cards: {mouse: {value: 1}, hen: {value: 2}, goat: {value: 3}, ox: {value: 9}}
        decks:
          farm: {mouse: 3, hen: 2, ox: 1}
          hill: {hen: 2, goat: 4}
        """;
    Pack pack = PACKS.compile(new PackFiles.Layer("herds", Map.of(PackFiles.MAIN, yaml)));

    BalanceReport report = new Balance(pack, Level.CLASSIC, Level.CLASSIC, 0).play(0, 400);

    assertThat(aboutCards(report)).containsExactly("dominant ox");
    assertThat(report.flags()).anyMatch(flag -> flag.text().startsWith("Whoever is dealt Ox wins"));
  }

  @Test
  void moneyAndPointsAreNotDeadForStayingInTheHandButAnActionThatNobodyCanPlayIs() {
    BalanceReport report = new Balance(market(), Level.RANDOM, Level.RANDOM, 0).play(0, 200);

    assertThat(aboutCards(report)).containsExactly("dead folly");
  }

  @Test
  void theSameHandsAreNoLoopWhileCardsAreBought() {
    BalanceReport report = new Balance(market(), Level.RANDOM, Level.RANDOM, 0).play(0, 50);

    assertThat(report.figure(Measure.of(Measure.Kind.LOOPS)).orElseThrow().count()).isZero();
  }

  /** Each turn buys a card, and leaves the boards empty and a hand of one. */
  private static Pack market() {
    String yaml =
        """
        title: Market
        values: [0, 9]
        goal: {when: false, distance: 99 - sum(points of my.discard)}
        setup: [shuffle: my.deck, draw: 1]
        turn:
          - choose-card: {from: my.hand, where: action and cost < 9}
          - play-card: {at: last}
          - choose-card: {from: supply}
          - move-card: {to: my.discard}
          - discard: my.board + my.hand
          - {if: turn == 20, then: [win]}
          - draw
        cards:
          penny: {value: 1, copies: 2, supply: 20, tags: [money]}
          barn: {supply: 20, constants: {points: 2}}
          errand: {copies: 1, tags: [action], constants: {cost: 1}}
          folly: {copies: 1, tags: [action], constants: {cost: 9}}
        """;
    return PACKS.compile(new PackFiles.Layer("market", Map.of(PackFiles.MAIN, yaml)));
  }

  @Test
  void byTheDistanceTheSlowCardLooksDeadAndTheReportSaysWhy() {
    BalanceReport report = new Balance(ORCHARD, Level.CLASSIC, Level.CLASSIC, 0).play(0, 300);

    assertThat(aboutCards(report)).contains("dead sapling");
    assertThat(report.players()).contains("value nothing that it leaves out");
  }

  @Test
  void theBundledPacksOfFormat1KeepClassicUnlessTheyAreComparedWithAnother() {
    Pack abbey = PACKS.load("abbey");

    assertThat(Balance.usualEntrant(List.of(abbey, PACKS.load("feast"))).name())
        .isEqualTo("classic");
    assertThat(Balance.usualEntrant(List.of(abbey, ORCHARD)).name()).isEqualTo("hard:0.01");
  }

  @ParameterizedTest
  @CsvSource({
    "2, 'player1, player1, player2', The first player wins 6",
    "2, 'player1, player2, player2', The second player wins 6",
    "3, 'player1, player2, player1, player2, player3, player1, player2', Seat 3 wins 1",
    "3, 'player1, player2, player3', ''"
  })
  void aSeatsAdvantageIsFlagged(int players, String winners, String flagged) {
    String options = "";
    for (String winner : winners.split(", ", -1)) {
      options += "      o" + options.length() + ": [{have: " + winner + ", do: [win]}]\n";
    }
    String yaml =
        "format: 2\nplayers: "
            + players
            + "\ncards: {dot: {}}\nturn:\n  - choose-option:\n"
            + options;
    Pack pack = PACKS.compile(new PackFiles.Layer("seats", Map.of(PackFiles.MAIN, yaml)));

    List<Flag> flags = new Balance(pack, Level.RANDOM, Level.RANDOM, 0).play(0, 500).flags();

    assertThat(flags)
        .filteredOn(flag -> flag.kind() == Flag.Kind.SEAT)
        .hasSize(flagged.isEmpty() ? 0 : 1)
        .allMatch(flag -> flag.text().startsWith(flagged));
  }

  private static List<String> aboutCards(BalanceReport report) {
    return report.flags().stream()
        .filter(flag -> !flag.cards().isEmpty())
        .map(flag -> flag.kind().id() + " " + flag.cards().get(0))
        .toList();
  }
}
