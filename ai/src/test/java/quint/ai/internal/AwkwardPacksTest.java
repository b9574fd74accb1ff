package quint.ai.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import quint.ai.Computer;
import quint.ai.Distances;
import quint.ai.Explanation;
import quint.ai.Level;
import quint.ai.Move;
import quint.ai.Outcomes;
import quint.ai.Series;
import quint.ai.Tables;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.internal.yaml.Yaml;
import quint.engine.BrokenRules;
import quint.engine.Game;
import quint.engine.Player;
import quint.engine.PlayerId;
import quint.engine.Refusal;
import quint.engine.Strategy;
import quint.engine.Transcript;
import quint.engine.Winner;
import quint.engine.Zone;
import quint.engine.text.Narrator;
import quint.saves.internal.position.PositionReader;

/** Cards that Abbey doesn't have: huge choices, loops, luck in mid-turn, traps and bonuses. */
class AwkwardPacksTest {
  private static final Computer CLASSIC = new Computer(Level.CLASSIC, 1);
  private static final String EVERY_CARD =
      "[novice, gardener, bellringer, cellarer, pilgrim, almoner, scribe, prior, abbot]";

  private static final String KNOT = "play: [{while: true, do: [check-goal]}]";

  /** Orders the discard pile, and lays its first five cards as the board. */
  private static final String ORDERING =
      """
      play:
        - remove: my.board
        - choose-order: my.discard
        - move-card: {to: my.deck, at: top}
        - move-card: {card: top 5 of my.deck, to: my.board, at: last}
      """;

  @ParameterizedTest
  @EnumSource
  void aChoiceOfOrderIsSampledAndTheTurnEnds(Level level) {
    Transcript start = withCard(ORDERING, "player1: {hand: [odd], discard: " + EVERY_CARD + "}");

    assertThat(Tables.afterTurn(start, new Computer(level, 1, 0.01)).table().row(Player.PLAYER1))
        .hasSize(5);
  }

  @Test
  void theSampleIsAGoodOneAndIsCalledASample() {
    Transcript start = withCard(ORDERING, "player1: {hand: [odd], discard: " + EVERY_CARD + "}");
    Explanation explanation = Explanation.of(start, CLASSIC);

    assertThat(explanation.complete()).isFalse();
    assertThat(explanation.pick().distances().player1()).isLessThanOrEqualTo(1);
  }

  @Test
  void theExpertFindsAWinAmongTooManyOrdersToList() {
    Transcript start = withCard(ORDERING, "player1: {hand: [odd], discard: " + EVERY_CARD + "}");

    assertThat(Tables.afterTurn(start, new Computer(Level.EXPERT, 1)).table().winner())
        .isEqualTo(Winner.PLAYER1);
  }

  @Test
  @Tag("slow")
  void tooManyOutcomesAreRefusedWithTheLimit() {
    Transcript start =
        withCard(
            "play: [{choose-order: my.deck}, {move-card: {to: my.deck, at: top}}]",
            "player1: {hand: [odd]}");

    assertThatThrownBy(() -> Outcomes.of(start))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("more than 1,000,000");
  }

  @Test
  void aLoopThatComesBackToTheSameTableHasFewOutcomes() {
    Transcript start = withCard(endlessSwaps(), "player1: {hand: [odd], board: [novice, abbot]}");

    assertThat(Outcomes.of(start)).hasSize(6);
  }

  @ParameterizedTest
  @EnumSource
  void aLoopThatAPlayerMayKeepUpIsLeft(Level level) {
    Transcript start = withCard(endlessSwaps(), "player1: {hand: [odd], board: [novice, abbot]}");

    assertThat(Tables.afterTurn(start, new Computer(level, 1, 0.01)).table().turn()).isEqualTo(2);
  }

  @ParameterizedTest
  @EnumSource
  void aLoopThatIsOnlyImaginedIsExplainedAndAvoided(Level level) {
    Transcript start =
        withCard(KNOT, "player1: {hand: [odd, pilgrim]}\nplayer2: {hand: [odd, pilgrim]}");
    Explanation explanation = Explanation.of(start, new Computer(level, 1, 0.01));

    assertThat(explanation.moves())
        .last()
        .satisfies(
            move -> {
              assertThat(move.text()).endsWith("the rules then loop for ever");
              assertThat(move.score()).isEqualTo(Move.LOSS);
              assertThat(move.inPool()).isEqualTo(level == Level.RANDOM);
            });
  }

  @Test
  void anOpponentIsNotExpectedToChooseALoop() {
    String card = "play: [opponent: [may: [while: {condition: true, do: [check-goal]}]]]";
    Transcript start = withCard(card, "player1: {hand: [odd, pilgrim]}");

    assertThat(Explanation.of(start, CLASSIC).moves()).map(Move::score).hasSize(2).containsOnly(2);
  }

  @Test
  void outcomesHintsAndReviewsPassOverALoop() {
    Transcript start =
        withCard(KNOT, "player1: {hand: [odd, pilgrim]}\nplayer2: {hand: [odd, pilgrim]}");

    assertThat(Outcomes.of(start))
        .map(outcome -> outcome.player1().toString())
        .containsExactly("[pilgrim]");
    assertThat(Hint.of(start.game().view(Player.PLAYER1), new Narrator()).move().indexes().get(0))
        .isEqualTo(1);
    Review review =
        Review.of(start.answered(1), PlayerId.PLAYER1, new Narrator(), 0.01, done -> {});
    assertThat(review.graph()).hasSize(1);
    assertThat(review.moments()).isEmpty();
  }

  @Test
  void aLoopThatAlwaysLooksBetterIsLeftToo() {
    Pack pack =
        pack(
            """
            goal: {when: my.coins < 0, distance: 9999 - my.coins}
            turn:
              - repeat: any
                do: [{change-value: {card: my.coins, by: 1}}, {shuffle: my.deck}]
              - check-goal
            cards:
              coins: {counter: true, value: 0, values: [0, 9999]}
              blank: {copies: 2}
            """);
    Game game = Game.deal(pack.rules(), 1);
    Strategy classic = CLASSIC.strategy();
    while (game.turn() == 1) {
      game.answer(classic.choose(game.view(game.chooser())));
    }

    assertThat(game.table().markers(Player.PLAYER1).get(0).value())
        .isBetween(1, Planner.MAX_DECISIONS + 30);
  }

  @Test
  void afterADrawInMidTurnItPlansAgainWithTheRealCard() {
    Transcript start =
        withCard(
            "play: [{remove: this}, {draw: 1}, play-a-card]",
            "player1: {hand: [odd], board: [novice, gardener, bellringer, cellarer], deck: [pilgrim]}");
    Explanation explanation = Explanation.of(start, CLASSIC);

    assertThat(explanation.pick().guessed()).isTrue();
    assertThat(explanation.pick().text())
        .endsWith("then see what turns up")
        .doesNotContain("Pilgrim");
    assertThat(Tables.afterTurn(start, CLASSIC).table().winner()).isEqualTo(Winner.PLAYER1);
  }

  @Test
  void aTrapThatItCouldNotKnowOfMakesItPlanAgain() {
    Transcript start =
        withCard(
            """
            copies: 1
            triggers:
              - {before: card-played, whose: theirs, while-in: hand, do: [{discard: this}, {discard: first of their.board}]}
            """,
            """
            player1: {hand: [gardener], board: [abbot, cellarer, pilgrim]}
            player2: {hand: [odd], board: [prior]}
            """);
    Transcript sprung = start.answered(Explanation.of(start, CLASSIC).answer().orElseThrow());

    assertThat(sprung.table().cards(Player.PLAYER2, Zone.DISCARD)).hasSize(1);
    assertThat(Explanation.of(sprung, CLASSIC).followed()).isZero();
  }

  @Test
  void bonusesCountTowardsTheDistance() {
    Transcript start =
        withCard(
            "value: 3\nbonus: {card: right-of(this), by: 2}",
            "player1: {hand: [pilgrim], board: [novice, gardener, odd, gardener]}");

    assertThat(Distances.of(start.rules(), start.table()).player1()).isEqualTo(2);
    assertThat(Explanation.of(start, CLASSIC).distances().player1()).isEqualTo(2);
  }

  @Test
  void aSeriesNamesTheFirstGameInWhichThePackLoops() {
    Pack pack = abbeyWith("play: [{while: count(my.board) > 0, do: [{shuffle: my.deck}]}]");
    Series series = new Series(pack.rules(), Level.RANDOM, Level.RANDOM, 1).threads(2);

    assertThatThrownBy(() -> series.play(4, 100))
        .isInstanceOf(BrokenRules.class)
        .hasMessageContaining("odd")
        .hasMessageContaining("in game 4,");
  }

  private static String endlessSwaps() {
    return """
        play:
          - repeat: any
            do:
              - choose-card: {from: my.board, where: not last}
              - swap: [it, right-of(it)]
        """;
  }

  /** A position in Abbey with one more card, called {@code odd}. */
  private static Transcript withCard(String card, String position) {
    Pack pack = abbeyWith(card);
    return new PositionReader(Tables.PACKS)
        .read(Yaml.parse("position", position), Path.of(""), () -> pack)
        .transcript();
  }

  private static Pack abbeyWith(String card) {
    return pack("extends: abbey\ncards:\n  odd:\n" + card.indent(4));
  }

  private static Pack pack(String yaml) {
    return Tables.PACKS.compile(new PackFiles.Layer("awkward", Map.of("pack.yaml", yaml)));
  }
}
