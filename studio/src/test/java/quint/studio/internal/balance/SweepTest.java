package quint.studio.internal.balance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.ai.Entrant;
import quint.ai.Level;
import quint.ai.internal.PackLearning;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.effects.internal.PackInternals;
import quint.engine.BrokenRules;
import quint.saves.internal.OutputGuard;
import quint.studio.internal.balance.SweepReport.Verdict;

class SweepTest {
  private static final Packs PACKS = new Packs();
  private static final Pack ORCHARD = PACKS.load("src/test/resources/orchard");

  /** Each turn plays a deck's top card, and the first to 30 steps wins. */
  private static final String RACE =
"""
format: 2
options: {handicap: {default: 0}}
counters: {steps: {}}
goal: {when: my.steps >= 30, distance: 30 - my.steps}
setup:
  - shuffle: my.deck
  - {if: me == player2, then: [change: {my.steps: handicap}]}
turn: [draw, choose-card: my.hand, play-card: {at: last}, discard: my.board, check-goal]
cards:
  walk: {play: [change: {my.steps: 1}]}
  run: {play: [change: {my.steps: 5}]}
  ride: {name: <b>Ride, play: [change: {my.steps: 9}]}
decks:
  runners: {walk: 6, run: 6}
  riders: {walk: 6, ride: 6}
""";

  private static Pack pack(String yaml) {
    return PACKS.compile(new PackFiles.Layer("race", Map.of(PackFiles.MAIN, yaml)));
  }

  private static Sweep sweep(Pack pack, String name, String settings, boolean relearns) {
    PackNumber number = new PackNumbers(pack).find(name);
    return new Sweep(PACKS, pack, number, number.settings(settings), relearns);
  }

  private static SweepReport play(
      Pack pack, String name, String settings, Entrant player, int games) {
    Sweep sweep = sweep(pack, name, settings, false);
    return sweep.report(sweep.balance(List.of(player, player), List.of(), 0).play(0, games));
  }

  private static SweepReport race(String yaml, String name, String settings, int games) {
    return play(pack(yaml), name, settings, Entrant.of(Level.RANDOM), games);
  }

  @Test
  void anOverpoweredCardIsBalancedOnceItIsWeaker() {
    Entrant usual = Balance.usualEntrant(List.of(ORCHARD));
    SweepReport report = play(ORCHARD, "harvest.fruit", "3,20", usual, 200);

    assertThat(report.settings())
        .extracting(SweepReport.Setting::verdict)
        .containsExactly(Verdict.BALANCED, Verdict.UNBALANCED);
    assertThat(report.settings().get(1).reasons()).containsExactly("Harvest is dominant");
    assertThat(report.conclusion()).isEqualTo("Balanced at 3.");
    assertThat(report.otherFlags()).contains("Pebble is dead at every setting");
    assertThat(report.meaning()).contains("The seats and stalling are left out");
    assertThat(report.players()).contains("with Harvest's fruit at 20");
  }

  @Test
  void theSettingsShareOneJudgementUnlessEachIsLearned() {
    assertThat(
            PackLearning.of(
                    sweep(ORCHARD, "harvest.fruit", "2,3", false)
                        .balance(Collections.nCopies(2, Entrant.of(Level.HARD)), List.of(), 0)
                        .packOf(0)
                        .rules())
                .current())
        .isPresent();
    assertThat(sweep(ORCHARD, "harvest.fruit", "2,20", true).toLearn())
        .extracting(pack -> PackLearning.of(pack.rules()).current().isPresent())
        .containsExactly(false, true);
    Pack lent =
        PackInternals.PACK_INTERNALS
            .judgedAs(pack(RACE), ORCHARD)
            .with(new GameSetup(0, Map.of("handicap", "1")));
    assertThat(PackLearning.of(lent.rules()).current()).as("after another set-up").isPresent();
  }

  @Test
  void aCardAnswersForItsDeck(@TempDir Path folder) {
    SweepReport report = race(RACE, "ride.steps", "3,5,9", 400);

    assertThat(report.settings())
        .extracting(setting -> String.join(";", setting.reasons()))
        .satisfiesExactly(
            weak -> assertThat(weak).contains("the deck Riders is too weak"),
            even -> assertThat(even).doesNotContain("deck"),
            strong -> assertThat(strong).contains("the deck Riders is too strong"));
    assertThat(report.curves()).extracting(Curve::title).contains("Riders wins", "Turns a game");
    assertThat(report.settings().get(2).report().figures())
        .as("the present setting's games are a plain run's")
        .isEqualTo(new Balance(pack(RACE), Level.RANDOM, Level.RANDOM, 0).play(0, 400).figures());

    report.write(folder.resolve("sweep.html"), new OutputGuard(notice -> {}));
    report.write(folder.resolve("sweep.csv"), new OutputGuard(notice -> {}));
    assertThat(folder.resolve("sweep.html"))
        .content()
        .contains("&lt;b&gt;Ride's steps", "<svg class='curve'", "9 (now)")
        .doesNotContain("<b>Ride");
    assertThat(folder.resolve("sweep.csv"))
        .content()
        .contains(",text,setting\r\n", "race with ride.steps=5,deck_wins,,riders,200,400,0.5000,")
        .containsPattern("verdict_unbalanced,{11}.*too weak.*,3\r\n");
  }

  @Test
  void anOptionAnswersForTheSeatsAndFewGamesDecideNothing() {
    String toss =
"""
format: 2
options: {second: {default: fair, choices: [fair, robbed]}}
cards: {dot: {}}
turn:
  - choose-option:
      heads: [win]
      tails: [{if: second == fair, then: [lose], else: [win]}]
""";
    SweepReport report = race(toss, "second", "", 2_000);
    assertThat(report.conclusion()).isEqualTo("Balanced at fair.");
    assertThat(report.settings().get(1).reasons()).containsExactly("a seat is favoured");

    SweepReport few = race(RACE.replace("my.steps: 9", "my.steps: 5"), "handicap", "1,2", 12);
    assertThat(few.settings()).allMatch(setting -> setting.verdict() == Verdict.UNCLEAR);
    assertThat(few.conclusion()).startsWith("The games are too few to tell at every setting.");
  }

  @Test
  void aCardThatIsLeftOutIsNotCalledBalanced() {
    SweepReport report = play(ORCHARD, "harvest.copies", "0,1", Entrant.of(Level.RANDOM), 10);
    assertThat(report.settings().get(0).verdict()).isEqualTo(Verdict.UNCLEAR);
    assertThat(report.settings().get(0).reasons()).containsExactly("Harvest came into no game");
  }

  @Test
  void aSettingThatLoopsIsNamed() {
    String loops =
        RACE.replace(
            "walk: {play: [",
            "walk: {play: [{while: handicap == 1, do: [change: {my.steps: 0}]}, ");
    assertThatThrownBy(() -> race(loops, "handicap", "0,1", 1))
        .isInstanceOf(BrokenRules.class)
        .hasMessageStartingWith("in race with handicap=1, ");
  }

  @Test
  void aHugePackIsRefusedBeforeItsSettingsFillTheMemory() {
    String values = IntStream.range(0, 50).boxed().toList().toString();
    Pack huge =
        pack(
            "format: 2\nturn: [draw]\noptions: {n: {default: 1}}\nattributes: {a: %s, b: %<s}\nsets: {all: {each: [a, b]}}"
                .formatted(values));
    assertThatThrownBy(() -> sweep(huge, "n", "1..21", false))
        .hasMessage("with 2,500 kinds of card, a sweep has at most 20 settings");
  }
}
