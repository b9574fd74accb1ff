package quint.cli.properties;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import quint.effects.Pack;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Rules;
import quint.engine.View;

/** A game that nobody watches skips work, and must go as a recorded one does. */
class UnwatchedGameTest {
  private static final int MOST_ANSWERS = 1_500;

  static Stream<Pack> packs() {
    return SampleGame.quick().stream().map(SampleGame::pack).distinct();
  }

  @ParameterizedTest
  @MethodSource("packs")
  void anUnwatchedGameAsksAndEndsAsARecordedOne(Pack pack) {
    Rules rules = pack.rules();
    Game recorded =
        Game.from(rules, rules.components().unpacked(), 5, Horizon.GAME_END, event -> {});
    Game unwatched = Game.deal(rules, 5);
    Dice dice = new Dice(5);
    View early = null;
    View expected = null;
    for (int answers = 0; recorded.isWaiting() && answers < MOST_ANSWERS; answers++) {
      assertThat(List.of(unwatched.turn(), unwatched.askedPlayer(), unwatched.answerCount()))
          .isEqualTo(List.of(recorded.turn(), recorded.askedPlayer(), recorded.answerCount()));
      if (answers <= 20) {
        early = unwatched.view(recorded.askedPlayer());
        expected = recorded.view(recorded.askedPlayer());
      }
      int answer = dice.below(recorded.answerCount());
      recorded.answer(answer);
      unwatched.answer(answer);
    }
    assertThat(unwatched.result()).isEqualTo(recorded.result());
    assertThat(early).as("a view that is read long after it was made").isEqualTo(expected);
    assertThat(unwatched.table()).isEqualTo(recorded.table());
  }
}
