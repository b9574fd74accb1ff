package quint.ai.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import quint.ai.Agent;
import quint.ai.Entrant;
import quint.ai.Level;
import quint.ai.Series;
import quint.ai.Tables;
import quint.ai.internal.judgement.Learned;
import quint.ai.internal.judgement.LearnedFile;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.engine.Dice;
import quint.engine.Refusal;
import quint.engine.Rules;
import quint.engine.Strategy;
import quint.engine.internal.program.Schooling;

class LearningTest {
  /** Saving pays only when it is spent, and the game has no distance. */
  private static final String THRIFT =
      """
      turn-limit: 40
      goal: {when: my.height >= 12}
      cards:
        height: {counter: yes, value: 0, values: [0, 99]}
        purse: {counter: yes, value: 0, values: [0, 99]}
      turn:
        - choose-option:
            Climb: [change-value: {card: my.height, by: 1}]
            Slip: [change-value: {card: my.height, by: -1}]
            Save: [change-value: {card: my.purse, by: 3}]
            Spend: [change-value: {card: my.height, by: my.purse}, set-value: {card: my.purse, to: 0}]
        - check-goal
      """;

  private static final Learned LEARNED = train(pack(THRIFT, null).rules(), 6);

  private static Pack pack(String yaml, String learned) {
    Map<String, String> files = new HashMap<>(Map.of(PackFiles.MAIN, yaml));
    if (learned != null) {
      files.put(Schooling.FILE, learned);
    }
    return Tables.PACKS.compile(new PackFiles.Layer("thrift", files));
  }

  private static Learned train(Rules rules, int rounds) {
    Trainer trainer = new Trainer(rules, 10);
    Learned learned = PackLearning.of(rules).start(0);
    while (learned.rounds() < rounds) {
      learned = trainer.round(learned);
    }
    return learned;
  }

  @Test
  void withNoDistanceClassicLearnsToSaveAndEasyIsBetweenItAndRandom() {
    Rules rules = pack(THRIFT, LearnedFile.write(LEARNED)).rules();
    Agent climber =
        new Agent() {
          @Override
          public String id() {
            return "climber";
          }

          @Override
          public Strategy strategy(long seed, double effort) {
            return view -> 0;
          }
        };

    assertThat(wins(rules, Level.CLASSIC, climber)).isEqualTo(40);
    assertThat(wins(rules, Level.CLASSIC, Level.EASY)).isGreaterThan(20);
    assertThat(wins(rules, Level.EASY, Level.RANDOM)).isGreaterThan(25);
  }

  private static long wins(Rules rules, Agent one, Agent other) {
    return Series.of(rules, List.of(Entrant.of(one), Entrant.of(other)), 1).play(0, 40).aWins();
  }

  @Test
  void aRoundIsTheSameOnOneThreadAndAfterBeingWrittenAndRead() {
    Trainer trainer = new Trainer(pack(THRIFT, null).rules(), 20);
    String whole = LearnedFile.write(trainer.round(LEARNED));
    Learned reread = LearnedFile.read(LearnedFile.write(LEARNED));
    ForkJoinPool one = new ForkJoinPool(1);

    assertThat(LearnedFile.write(one.submit(() -> trainer.round(reread)).join()))
        .isEqualTo(whole)
        .isNotEqualTo(LearnedFile.write(LEARNED));
    one.shutdown();
  }

  @Test
  void wordsAndCommentsLeaveItUpToDateAndARuleDoesNot() {
    String text = LearnedFile.write(LEARNED);
    Rules reworded =
        pack("# A note.\ntitle: Thrift\n" + THRIFT.replace(">= 12", ">=12"), text).rules();
    Rules changed = pack(THRIFT.replace("by: 3", "by: 2"), text).rules();

    assertThat(PackLearning.of(reworded).current()).isPresent();
    assertThat(PackLearning.of(changed).current()).isEmpty();
    assertThat(PackLearning.of(changed).start(0).weights().keySet())
        .isEqualTo(LEARNED.weights().keySet());
  }

  /** Long steps would let the few games after an edit decide a duel's match-ups. */
  @Test
  void fewExamplesGetLongerStepsUnlessMuchWasLearnedUnderEarlierRules() {
    Rules edited = pack(THRIFT.replace("by: 3", "by: 2"), LearnedFile.write(LEARNED)).rules();

    assertThat(PackLearning.of(edited).start(0).games()).isEqualTo(LEARNED.games()).isPositive();
    assertThat(Trainer.stride(8, 0)).isOne();
    assertThat(Trainer.stride(64, 0)).isEqualTo(8);
    assertThat(Trainer.stride(640, 0)).isEqualTo(8);
    assertThat(Trainer.stride(64, 9_000)).isEqualTo(2);
  }

  @Test
  void anyChangeToTheFileIsNoticed() {
    String text = LearnedFile.write(LEARNED);
    Dice dice = new Dice(1);
    for (int trial = 0; trial < 100; trial++) {
      int at = text.indexOf("rules:") + dice.below(text.length() - text.indexOf("rules:") - 1);
      String changed =
          text.substring(0, at)
              + (trial % 2 == 0
                  ? ""
                  : (text.charAt(at) == '7' ? "8" : "7") + text.substring(at + 1));
      if (!text.substring(text.lastIndexOf('\n', at) + 1).startsWith("weights:")) {
        assertThatThrownBy(() -> LearnedFile.read(changed)).isInstanceOf(Refusal.class);
      }
    }
    assertThatThrownBy(() -> LearnedFile.read(text.replace("format: 2", "format: 3")))
        .hasMessageContaining("newer version");
  }

  @Test
  void aSaveOfAPackWithoutADistanceIsTooNewForTheFirstRelease() {
    assertThat(pack(THRIFT, null).underRevision(1).rules().revision()).isEqualTo(2);
  }

  @Test
  void everyBundledPackHasLearnedItsPresentRules() {
    assertThat(Packs.bundled())
        .allSatisfy(
            name ->
                assertThat(PackLearning.of(Tables.PACKS.load(name).rules()).current())
                    .as("run `quint train ./packs/%s`", name)
                    .isPresent());
  }

  @Test
  void moreWorkLooksFurtherAtMoreLines() {
    Playoff.Size less = Playoff.Size.of(6_000_000, 10_000);
    Playoff.Size more = Playoff.Size.of(96_000_000, 10_000);

    assertThat(List.of(less.turns(), more.turns())).containsExactly(2, 8);
    assertThat(List.of(less.games(), more.games())).containsExactly(300L, 1_200L);
  }

  @Test
  void optimismIsWhatMakesTheSidesChancesAddUp() {
    // Odds of 3 to 1 and 1 to 3 at one table, and three times 1 to 2 at another, all doubled.
    List<Optimism.Sighting> doubled =
        Stream.of(List.of(6.0 / 7, 2.0 / 5), List.of(0.5, 0.5, 0.5))
            .flatMap(
                chances -> Collections.nCopies(500, new Optimism.Sighting(chances, 1)).stream())
            .toList();

    assertThat(Optimism.after(200, doubled)).isEqualTo(200);
    assertThat(Optimism.after(Learned.NO_OPTIMISM, doubled)).isEqualTo(150);
    assertThat(Optimism.after(130, List.of())).isEqualTo(130);
    assertThat(Optimism.takenOff(6.0 / 7, 2)).isCloseTo(0.75, within(1e-9));
  }

  /** Profit from the opponent's whims would make both think that they are ahead. */
  @Test
  void bothPlayersChancesAddUpAsTheyAreLearned() {
    Trainer trainer = new Trainer(Tables.ABBEY, 10);
    Learned learned = PackLearning.of(Tables.ABBEY).start(0);
    while (learned.rounds() < 4) {
      learned = trainer.round(learned);
    }

    assertThat(learned.optimism()).isBetween(85, 115);
  }
}
