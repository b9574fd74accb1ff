package quint.ai.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static quint.engine.internal.Internals.INTERNALS;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import quint.ai.Level;
import quint.ai.Tables;
import quint.ai.internal.judgement.Judgement;
import quint.engine.Game;
import quint.engine.Rules;
import quint.engine.View;
import quint.engine.internal.Interpreter;

/** Games in which the distance is that of a hand which is improved in secret. */
class HiddenHandsTest {
  private static final Rules GIN = Tables.PACKS.load("gin-rummy").rules();
  private static final Judgement JUDGEMENT = Judgements.of(GIN);

  /** Player 1 can take the upcard, and knock with 3 in deadwood. */
  private static final String MAY_KNOCK =
      """
      pack: gin-rummy
      table: {phase: play, discard: [four-of-clubs]}
      player1:
        hand: [five-of-clubs, six-of-clubs, nine-of-clubs, nine-of-hearts, nine-of-spades, jack-of-diamonds,
               queen-of-diamonds, king-of-diamonds, three-of-hearts, king-of-spades]
      player2: {hand: [seven-of-clubs, two-of-spades, ten-of-hearts]}
      """;

  @Test
  void aRivalsDistanceIsGuessedOnlyWhereHiddenCardsDecideIt() {
    assertThat(UnitFinder.of(GIN, 1).guesses()).isNotEmpty();
    assertThat(UnitFinder.of(Tables.PACKS.load("hearts").rules(), 1).guesses()).isEmpty();
  }

  @Test
  void theGuessFallsAsADealGoesOnAndStartsAgainWithTheNext() {
    List<Integer> guesses = JUDGEMENT.learned().units().guesses();
    assertThat(Guesses.of(guesses, 1)).isGreaterThan(Guesses.of(guesses, 10) + 15);
    assertThat(Guesses.of(guesses, 1_000)).isLessThan(Guesses.of(guesses, 10));

    Interpreter game = INTERNALS.interpreter(Game.deal(GIN, 1));
    int first = game.deals();
    while (game.deals() == first) {
      game.answer(game.answerCount() - 1);
    }
    assertThat(game.table().turn()).isGreaterThan(20);
    assertThat(game.turnOfTheDeal()).isEqualTo(1);
  }

  @Test
  void onlyTheLessonsSeeTheRivalsHand() {
    View view = Tables.asked(Tables.position(MAY_KNOCK));

    assertThat(standings(new LearnedEvaluator(GIN, JUDGEMENT), view)).isOne();
    assertThat(standings(LearnedEvaluator.withHindsight(GIN, JUDGEMENT), view)).isGreaterThan(3);
  }

  @Test
  void theExpertSpendsItsWorkOnThisTurnsLuckAndNotOnAnImaginedRivalsTurns() {
    View view = Tables.asked(Tables.position(MAY_KNOCK));
    MoveChoice choice =
        new HalvingSearch(HalvingSearch.EXPERT / 4, false).select(view, view.deal(1), 1, true);

    assertThat(choice.estimates()).allMatch(estimate -> estimate.turns() == 0);
    assertThat(choice.estimates().get(0).games()).isGreaterThan(2 * Playoff.GLANCE);
  }

  /** How many different standings some imagined deals get. */
  private static long standings(LearnedEvaluator evaluator, View view) {
    return LongStream.range(0, 12)
        .map(seed -> evaluator.score(view.deal(seed), 0))
        .distinct()
        .count();
  }

  @Test
  void inPracticeAKnockIsSometimesPutOffForTheBestDiscard() {
    Game game = Tables.position(MAY_KNOCK + "answers: [four-of-clubs]").game();
    TurnLine knock =
        new MoveGenerator(Evaluator.distanceDifference(game.rules())).greedy(game, 1_000, 1).best();
    Patience patience = new Patience(game.rules(), JUDGEMENT, 1_000);

    List<TurnLine> others =
        LongStream.range(0, 12)
            .boxed()
            .flatMap(seed -> patience.instead(game, knock, seed).stream())
            .toList();

    assertThat(others)
        .hasSizeBetween(1, 8)
        .allSatisfy(
            line ->
                assertThat(game.prompt().answers().get(line.answer(0)).toString())
                    .contains("king-of-spades"));
    assertThat(LongStream.range(0, 12))
        .allMatch(seed -> patience.instead(game, others.get(0), seed).isEmpty());
  }

  /**
   * In some deals the stock's top card is worse than the upcard, which must not rule a draw out.
   */
  @Test
  void aNarrowSearchDrawsWhenTheUpcardIsOfLittleUse() {
    View view =
        Tables.asked(
            Tables.position(
                """
        pack: gin-rummy
        table: {phase: play, discard: [eight-of-diamonds]}
        player1:
          hand: [five-of-clubs, six-of-clubs, nine-of-clubs, nine-of-hearts, jack-of-spades, queen-of-spades,
                 king-of-hearts, king-of-clubs, two-of-hearts, three-of-hearts]
        player2:
          hand: [ace-of-spades, two-of-spades, seven-of-spades, four-of-hearts, ten-of-hearts, three-of-diamonds,
                 six-of-diamonds, jack-of-diamonds, eight-of-clubs, queen-of-clubs]
        """));

    assertThat(LongStream.range(0, 8).mapToObj(seed -> Level.HARD.strategy(seed).choose(view)))
        .containsOnly(1);
  }
}
