package quint.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.ai.internal.Hint;
import quint.ai.internal.Review;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.engine.Answer;
import quint.engine.Game;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.Rules;
import quint.engine.Transcript;
import quint.engine.text.Narrator;

/** The computer players at tables that are not two players with boards. */
class AnyTableTest {
  private static final Computer CLASSIC = new Computer(Level.CLASSIC, 1);

  @ParameterizedTest
  @CsvSource({"hearts,-1", "crazy-eights,-1", "golf,-1", "spades,1", "gin-rummy,1"})
  void classicScoresBetterThanRandom(String name, int better) {
    Rules rules = oneDeal(name);
    int games = name.equals("gin-rummy") ? 2 : 12;

    Tally classic = new Series(rules, Level.CLASSIC, Level.RANDOM, 1).play(0, games);
    double random =
        name.equals("golf")
            ? meanScore(Series.of(rules, List.of(Entrant.of(Level.RANDOM)), 1).play(0, games), 0)
            : meanScore(classic, 1);

    assertThat(better * (meanScore(classic, 0) - random)).isGreaterThan(2);
  }

  @Test
  void classicKnocks() {
    Rules gin = oneDeal("gin-rummy");

    Transcript game = new Series(gin, Level.CLASSIC, Level.CLASSIC, 1).pairing(0).play(gin);

    assertThat(game.table().turn()).isLessThan(30);
    assertThat(game.table().result().winners().players()).hasSize(1);
  }

  @Test
  void entrantsMoveRoundTheTable() {
    Rules hearts = oneDeal("hearts");
    Series series =
        Series.of(
            hearts,
            Stream.of(Level.CLASSIC, Level.EASY, Level.RANDOM, Level.RANDOM)
                .map(Entrant::of)
                .toList(),
            3);
    double[] scores = new double[4];
    long[] wins = new long[4];
    for (int game = 0; game < 4; game++) {
      Pairing pairing = series.pairing(game);
      Result result = pairing.play(hearts).table().result();
      assertThat(pairing.computer(PlayerId.of(game)).level()).isEqualTo(Level.CLASSIC);
      assertThat(pairing.computer(PlayerId.of((game + 1) % 4)).level()).isEqualTo(Level.EASY);
      for (int entrant = 0; entrant < 4; entrant++) {
        scores[entrant] += result.scores().get((game + entrant) % 4) / 4.0;
        wins[entrant] += result.isWonBy(PlayerId.of((game + entrant) % 4)) ? 1 : 0;
      }
    }

    List<Tally.Totals> entrants = series.play(0, 4).entrants();

    assertThat(entrants.stream().mapToLong(Tally.Totals::wins).toArray()).isEqualTo(wins);
    assertThat(entrants.stream().mapToDouble(one -> one.meanScore().orElseThrow()).toArray())
        .isEqualTo(scores);
  }

  @Test
  void aSeriesNeedsAnEntrantForEachSeat() {
    assertThatThrownBy(() -> Series.of(oneDeal("hearts"), List.of(Entrant.of(Level.EASY)), 0))
        .hasMessage("a game for 4 needs as many entrants, not 1");
  }

  @Test
  void itCountsOnItsPartnerAndNotOnItsOpponents(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("pack.yaml"),
        """
        format: 2
        title: Trust
        players: 4
        teams: 2
        use: [playing-cards]
        counters: {points: {}}
        goal: {highest: points, distance: 0 - my.points}
        turn:
          - choose-option:
              Alone: [change: {my.points: 1}]
              Partner: [{have: partner, do: [give]}]
              Opponent: [{have: left, do: [give]}]
        sequences:
          give:
            - choose-option:
                Nothing: []
                Plenty: [change: {player1.points: 5}]
        """);
    Game game = Game.deal(Tables.PACKS.load(folder.toString()).rules(), 0);

    Explanation why = explain(game, CLASSIC);

    assertThat(why.moves()).extracting(Move::score).containsExactly(5, 1, 0);
    assertThat(why.pick().answers()).containsExactly(new Answer.Option("Partner"));
    assertThat(why.scoring()).contains("other team's total");
  }

  @Test
  void aSecretPassIsListedInFullAndNamed() {
    Explanation why = explain(Game.deal(oneDeal("hearts"), 1), CLASSIC);

    assertThat(why.complete()).isTrue();
    assertThat(why.moves()).hasSize(286).allMatch(Move::guessed);
    assertThat(why.pick().text()).matches("Choose (\\w+ of \\w+(, )?){3}; then the others choose");
  }

  @Test
  void itSaysWhenItsScoresRestOnUnseenCards() {
    assertThat(explain(Game.deal(oneDeal("crazy-eights"), 1), CLASSIC).reason())
        .endsWith("count unseen cards as it imagined them.");
    assertThat(explain(Game.deal(oneDeal("golf"), 1), CLASSIC).reason()).doesNotContain("unseen");
  }

  @Test
  void aMoveTellsNothingThatTheRulesReadInAnImaginedHand(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("pack.yaml"),
        """
        format: 2
        title: Bluff
        use: [playing-cards]
        goal: {highest: sum(rank of hand)}
        start: [shuffle: deck, deal: 3]
        turn:
          - choose-option:
              Wait: []
              Stop: [say: "They hold {sum(rank of their.hand)}", end-game]
        """);
    Game game = Game.deal(Tables.PACKS.load(folder.toString()).rules(), 0);

    assertThat(explain(game, CLASSIC).moves())
        .filteredOn(move -> move.answers().contains(new Answer.Option("Stop")))
        .singleElement()
        .matches(Move::guessed)
        .extracting(Move::text)
        .isEqualTo("Choose \"Stop\"; then see what turns up");
  }

  @Test
  @Tag("slow")
  void aReviewOfAGameForFourEndsAtItsPlayersResult() {
    checkReview("hearts");
  }

  @Test
  void aReviewsGraphEndsAtItsPlayersResult() {
    checkReview("golf");
  }

  private static void checkReview(String name) {
    Rules rules = oneDeal(name);
    Transcript game = new Series(rules, Level.RANDOM, Level.RANDOM, 1).pairing(0).play(rules);

    PlayerId player = rules.components().players().get(rules.components().players().size() - 1);
    List<Review.Point> graph =
        Review.of(game, player, new Narrator(), Computer.MIN_EFFORT, done -> {}).graph();

    assertThat(graph).hasSizeGreaterThan(5).allMatch(at -> at.chance() >= 0 && at.chance() <= 1);
    assertThat(graph.get(graph.size() - 1).chance())
        .isEqualTo(game.table().result().isWonBy(player) ? 1 : 0);
  }

  @Test
  void aHintServesAPlayerWhoHasNoOpponent() {
    Hint hint = Hint.of(Game.deal(oneDeal("golf"), 1).view(PlayerId.PLAYER1), new Narrator());

    assertThat(hint.move().text()).startsWith("Play ");
    assertThat(hint.why()).matches("It (lets you go on|is tied|beats|did best).*\\.");
  }

  private static Explanation explain(Game game, Computer computer) {
    return Explanation.of(game.view(game.askedPlayer()), computer, new Narrator());
  }

  private static double meanScore(Tally tally, int entrant) {
    return tally.entrants().get(entrant).meanScore().orElseThrow();
  }

  private static Rules oneDeal(String name) {
    Pack pack = Tables.PACKS.load(name);
    boolean hasTarget = pack.options().stream().anyMatch(option -> option.name().equals("target"));
    return pack.with(new GameSetup(0, hasTarget ? Map.of("target", "1") : Map.of())).rules();
  }
}
