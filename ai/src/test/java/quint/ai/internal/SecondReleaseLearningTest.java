package quint.ai.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.ai.Tables;
import quint.engine.Game;
import quint.engine.Rules;

class SecondReleaseLearningTest {
  /**
   * A changed fingerprint would have everybody's packs learned again, and a renamed feature would
   * lose its weights.
   */
  @ParameterizedTest
  @CsvSource({"market, 7568", "fair.zip, 7566", "gin-rummy, 1563"})
  void aLearnedFileStillFitsItsRulesAndJudgesAsItDid(String pack, int score) {
    Rules rules = Tables.PACKS.load("../fixtures/2/pack/" + pack).rules();
    Game game = Game.deal(rules, 1);
    for (int given = 0; given < 6; given++) {
      game.answer(0);
    }

    assertThat(PackLearning.of(rules).current()).isPresent();
    assertThat(new LearnedEvaluator(rules).score(game, 0)).isEqualTo(score);
  }
}
