package quint.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static quint.ai.Tables.position;
import static quint.ai.Tables.spelled;

import java.util.List;
import org.junit.jupiter.api.Test;
import quint.ai.internal.Hint;
import quint.engine.Answer;
import quint.engine.Player;
import quint.engine.Transcript;
import quint.engine.Winner;
import quint.engine.text.Narrator;

class ExplanationTest {
  private static final Computer CLASSIC = new Computer(Level.CLASSIC, 2);
  private static final String QUIET =
      """
      player1: {board: [cellarer, almoner], hand: [gardener, abbot, scribe]}
      player2: {board: [novice, gardener, prior]}
      """;

  @Test
  void aWinIsToldInWordsAndRankedFirst() {
    Explanation explanation = Explanation.of(position(Tables.WIN_IN_ONE), CLASSIC);

    assertThat(explanation.distances()).isEqualTo(new Distances(2, 6));
    assertThat(explanation.pick().text()).startsWith("Play Pilgrim");
    assertThat(explanation.pick().scoreText()).isEqualTo("win");
    assertThat(explanation.pick().outcome().winner()).isEqualTo(Winner.PLAYER1);
    assertThat(explanation.moves()).filteredOn(Move::inPool).hasSize(1);
  }

  @Test
  void noTwoMovesReadAlike() {
    assertThat(Explanation.of(position(QUIET), CLASSIC).moves())
        .extracting(Move::text)
        .hasSizeGreaterThan(40)
        .doesNotHaveDuplicates();
  }

  @Test
  void inMidTurnItShowsThePlanBeingFollowed() {
    Explanation atFirst = Explanation.of(position(QUIET), CLASSIC);
    Transcript begun = position(QUIET).answered(atFirst.answer().orElseThrow());
    Explanation later = Explanation.of(begun, CLASSIC);

    assertThat(later.followed()).isEqualTo(1);
    assertThat(later.moves()).isEqualTo(atFirst.moves());
    assertThat(later.answer()).hasValue(atFirst.pick().indexes().get(1));
  }

  @Test
  void afterSomeoneElsesAnswerItPlansFromThere() {
    int own = Explanation.of(position(QUIET), CLASSIC).answer().orElseThrow();
    Explanation later = Explanation.of(position(QUIET).answered((own + 1) % 3), CLASSIC);

    assertThat(later.followed()).isZero();
    assertThat(later.pick().answers().get(0)).isInstanceOf(Answer.Slot.class);
  }

  @Test
  void aTurnWithNothingToChooseIsOneMove() {
    Explanation explanation = Explanation.of(position("player1: {hand: [pilgrim]}"), CLASSIC);

    assertThat(explanation.moves()).hasSize(1);
    assertThat(explanation.answer()).isEmpty();
    assertThat(explanation.pick().score()).isEqualTo(2);
    assertThat(spelled(explanation.pick().outcome().player1())).containsExactly("pilgrim");
  }

  @Test
  void soIsOneInWhichOnlyTheOpponentChooses() {
    Transcript forced =
        position("player1: {hand: [almoner]}\nplayer2: {board: [novice, gardener, abbot]}");
    Explanation explanation = Explanation.of(forced, CLASSIC);

    assertThat(explanation.player()).isEqualTo(Player.PLAYER1);
    assertThat(spelled(explanation.pick().outcome().player2()))
        .containsExactly("novice", "gardener");
    assertThat(Explanation.of(forced.settled(), CLASSIC).player()).isEqualTo(Player.PLAYER2);
  }

  @Test
  void aFinishedGameIsExplainedByItsLastDecision() {
    Transcript won = Tables.afterTurn(position(Tables.WIN_IN_ONE), CLASSIC);

    assertThat(Explanation.of(won, CLASSIC).pick().score()).isEqualTo(Move.WIN);
  }

  @Test
  void aSearchShowsItsEstimateAndSpendsMostOnItsPick() {
    List<Move> moves = Explanation.of(position(QUIET), new Computer(Level.EXPERT, 1, 0.25)).moves();
    List<Estimate> estimates =
        moves.stream().map(Move::estimate).takeWhile(e -> e != null).toList();

    assertThat(estimates).hasSizeBetween(8, moves.size() - 1);
    assertThat(estimates).allMatch(e -> e.chance() >= 0 && e.chance() <= 1 && e.games() > 0);
    assertThat(estimates.get(0).games()).isGreaterThan(estimates.get(estimates.size() - 1).games());
  }

  @Test
  void aSearchPutsAWinAtCertainty() {
    Estimate win =
        Explanation.of(position(Tables.WIN_IN_ONE), new Computer(Level.HARD, 1)).pick().estimate();

    assertThat(win.chance()).isEqualTo(1);
    assertThat(win.games()).isPositive();
  }

  @Test
  void aHintSpeaksToThePlayerAndLeadsToTheWin() {
    Transcript now = position(Tables.WIN_IN_ONE);
    assertThat(Hint.of(Tables.asked(now), new Narrator()).why()).isEqualTo("It wins the game.");

    now = now.answered(Hint.of(Tables.asked(now), new Narrator()).move().indexes().get(0));
    now = now.answered(Hint.of(Tables.asked(now), new Narrator()).move().indexes().get(0));

    assertThat(now.table().winner()).isEqualTo(Winner.PLAYER1);
  }
}
