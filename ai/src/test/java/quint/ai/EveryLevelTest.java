package quint.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static quint.ai.Tables.position;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.engine.Game;
import quint.engine.Rules;
import quint.engine.Strategy;
import quint.engine.Transcript;
import quint.engine.Transcript.Decision;
import quint.engine.Winner;
import quint.engine.text.Narrator;

/** What every level promises, on every bundled pack. */
class EveryLevelTest {

  static Stream<Arguments> levelsAndPacks() {
    List<Arguments> all = new ArrayList<>();
    for (String name : Packs.bundled()) {
      Pack pack = Tables.PACKS.load(name);
      for (int players : pack.playerCounts()) {
        Rules rules = pack.with(new GameSetup(players, Map.of())).rules();
        Stream.of(Level.values())
            .forEach(
                level -> all.add(Arguments.of(level, Named.of(name + " for " + players, rules))));
      }
    }
    return all.stream();
  }

  @ParameterizedTest
  @MethodSource("levelsAndPacks")
  void loadedAtAnyPromptItAnswersAndExplainsAsItDid(Level level, Rules rules) {
    checkOpening(level, rules, rules.components().isBasic() ? 4 : level.searches() ? 1 : 2);
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("levelsAndPacks")
  void soItDoesFurtherIntoTheGame(Level level, Rules rules) {
    checkOpening(level, rules, 16);
  }

  private static void checkOpening(Level level, Rules rules, int decisions) {
    Computer computer = new Computer(level, 5, Computer.MIN_EFFORT);
    Transcript played = opening(computer, rules, decisions);

    for (Decision decision : played.decisions()) {
      Transcript loaded = played.upTo(decision.at());
      Strategy fresh = computer.strategy();
      fresh.resume(loaded.earlierThisTurn(decision.chooser()));

      assertThat(fresh.choose(Tables.asked(loaded))).isEqualTo(decision.answer());

      Explanation explanation = Explanation.forSeats(loaded, seat -> computer, new Narrator());

      assertThat(explanation.chooser()).isEqualTo(decision.chooser());
      assertThat(explanation.answer()).hasValue(decision.answer());
      assertThat(explanation.pick().inPool()).isTrue();
      assertThat(explanation.moves()).extracting(Move::rank).startsWith(1).isSorted();
    }
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("levelsAndPacks")
  void itPlaysAWholeGame(Level level, Rules rules) {
    Series series = new Series(rules, level, Level.CLASSIC, 2).effort(Computer.MIN_EFFORT);

    assertThat(series.play(0, 1).games()).isEqualTo(1);
  }

  @ParameterizedTest
  @EnumSource
  void whatItCannotSeeChangesNothing(Level level) {
    String seen = "player1: {board: [cellarer, almoner], hand: [gardener, abbot, scribe]}\n";
    Transcript one = position(seen + "seed: 1\nplayer2: {board: [prior], hand: [abbot, abbot]}");
    Transcript other = position(seen + "seed: 2\nplayer2: {board: [prior], hand: [novice, prior]}");
    Computer computer = new Computer(level, 3, 0.05);

    assertThat(Explanation.of(one, computer)).isEqualTo(Explanation.of(other, computer));
  }

  @ParameterizedTest
  @EnumSource(names = {"CLASSIC", "HARD", "EXPERT"})
  void itFindsAWinAtTheEndOfAChain(Level level) {
    Transcript chain =
        position(
            """
            player1: {board: [gardener, bellringer, cellarer], hand: [novice, prior, abbot]}
            player2: {board: [scribe, pilgrim]}
            """);

    assertThat(
            Tables.afterTurn(chain, new Computer(level, 1, Computer.MIN_EFFORT)).table().winner())
        .isEqualTo(Winner.PLAYER1);
  }

  /** The first decisions of a game in which equal computers play both seats. */
  private static Transcript opening(Computer computer, Rules rules, int decisions) {

    List<Strategy> seats =
        rules.components().players().stream().map(player -> computer.strategy()).toList();
    Transcript played = Transcript.newGame(rules, computer.seed()).settled();
    Game game = played.game();

    for (int count = 0; count < decisions && game.isWaiting(); count++) {
      int answer = seats.get(game.askedPlayer().ordinal()).choose(game.view(game.askedPlayer()));
      game.answer(answer);
      played = played.answered(answer);
    }
    assertThat(played.decisions()).isNotEmpty();
    return played;
  }
}
