package quint.cli.properties;

import static org.assertj.core.api.Assertions.assertThat;
import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import quint.effects.Pack;
import quint.engine.Dice;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Rules;
import quint.engine.Transcript;
import quint.engine.View;
import quint.engine.internal.program.Program;

/** The engine's faster ways to run a game give what its plain way gives, for every pack. */
class ShortcutsTest {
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

  @ParameterizedTest
  @MethodSource("quint.cli.properties.SampleGame#quick")
  void compiledStepsGiveTheSameEvents(SampleGame game) {
    Rules rules = SampleGame.PACKS.compile(game.pack().files()).with(game.pack().setup()).rules();
    Program program = INTERNALS.program(rules);

    program.code().steps().forEach(step -> step.compiledAfter(0));
    List<Event> events = new ArrayList<>();
    Game recorded =
        Game.from(rules, rules.components().unpacked(), game.seed(), Horizon.GAME_END, events::add);
    Game chained =
        Game.from(rules, rules.components().unpacked(), game.seed(), Horizon.GAME_END, null);
    for (Transcript.Decision decision : game.decisions()) {
      recorded.answer(decision.answer());
      chained.answer(decision.answer());
      assertThat(chained.table()).isEqualTo(recorded.table());
    }
    assertThat(events).isEqualTo(game.transcript().events());
  }
}
