package quint.ai.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static quint.engine.internal.Internals.INTERNALS;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import quint.ai.Computer;
import quint.ai.Estimate;
import quint.ai.Explanation;
import quint.ai.Level;
import quint.ai.Move;
import quint.ai.Tables;
import quint.ai.internal.reasons.Belief;
import quint.ai.internal.reasons.MoveComparison;
import quint.ai.internal.reasons.Reasons;
import quint.ai.internal.reasons.Threat;
import quint.ai.internal.reasons.Topic;
import quint.engine.Card;
import quint.engine.Game;
import quint.engine.Player;
import quint.engine.PlayerId;
import quint.engine.View;
import quint.engine.Winner;
import quint.engine.Zone;
import quint.engine.text.Narrator;

class AnalystTest {
  private static final Computer CLASSIC = new Computer(Level.CLASSIC, 0, 0.5);

  /**
   * Player 2 wins with a Gardener, and with nothing else. Two of its twelve unseen cards are
   * Gardeners.
   */
  private static final String GARDENER_WINS =
      """
      player1: {board: [novice, novice], hand: [pilgrim, prior]}
      player2: {board: [bellringer, cellarer, pilgrim, almoner], discard: [novice, novice], hand: [%s]}
      """;

  /** 1 - C(10, 3) / C(12, 3). */
  private static final double HOLDS_A_GARDENER = 1 - 120.0 / 220;

  /** The queen falls on the ace if her holder's other two cards are clubs: C(4, 2) / C(8, 2). */
  private static final String QUEEN_IS_OUT =
      """
      format: 2
      pack: hearts
      options: {target: 1}
      whole: true
      player1: {hand: [ace-of-diamonds, two-of-spades, three-of-spades], taken: [two-of-hearts]}
      player2: {hand: [queen-of-spades, two-of-diamonds, three-of-clubs]}
      player3: {hand: [three-of-diamonds, four-of-diamonds, four-of-clubs]}
      player4: {hand: [five-of-diamonds, five-of-clubs, six-of-clubs]}
      table: {phase: tricks}
      """;

  private record Asked(Explanation explanation, Analyst analyst) {
    static Asked of(View view, Computer computer) {
      Explanation explanation = Explanation.of(view, computer, new Narrator());
      return new Asked(explanation, new Analyst(view, explanation, new Narrator()));
    }

    Move move(String words) {
      return explanation.moves().stream()
          .filter(move -> move.text().contains(words))
          .findFirst()
          .orElseThrow();
    }

    Reasons reasons(String words) {
      return analyst.reasons(move(words));
    }
  }

  @ParameterizedTest
  @EnumSource(Level.class)
  void aMoveThatLeavesAWinOpenNamesTheCardAndItsChance(Level level) {
    Reasons reasons =
        Asked.of(gardenerWins("abbot, scribe, prior"), new Computer(level, 0, 0.1))
            .reasons("Play Pilgrim");

    assertThat(reasons.allows().text())
        .matches("loses at once if Player 2 holds Gardener \\(4[4-7]%\\)");
    assertThat(reasons.allows().chance()).isCloseTo(HOLDS_A_GARDENER, within(0.02));
    assertThat(reasons.meets()).isNull();
  }

  @Test
  void theLineOfPlayShowsTheLikeliestReply() {
    Reasons reasons =
        Asked.of(gardenerWins("abbot, scribe, prior"), CLASSIC).reasons("Play Pilgrim at the left");

    assertThat(reasons.replies().get(0).move()).startsWith("Play Gardener left of Bellringer");
    assertThat(reasons.replies().get(0).chance()).isCloseTo(HOLDS_A_GARDENER, within(0.08));
    assertThat(reasons.line().get(0).text()).startsWith("Player 1 plays Pilgrim at the left");
    assertThat(reasons.line().get(0).table().cards(Player.PLAYER2, Zone.HAND))
        .allMatch(Card::isHidden);
    assertThat(Tables.spelled(reasons.line().get(1).table().row(Player.PLAYER2)))
        .startsWith("gardener", "bellringer");
    assertThat(reasons.line().get(reasons.line().size() - 1).table().winner())
        .isEqualTo(Winner.PLAYER2);
  }

  @Test
  void aMoveThatClosesItMeetsTheThreat() {
    Reasons reasons =
        Asked.of(gardenerWins("abbot, scribe, prior"), CLASSIC).reasons("discard Almoner");

    assertThat(reasons.meets().threat().text())
        .startsWith("loses at once if Player 2 holds Gardener");
    assertThat(reasons.allows() == null || !reasons.allows().losesGame()).isTrue();
    assertThat(reasons.factors())
        .extracting(factor -> factor.effectText() + " " + factor.text())
        .contains("+2 Player 2's distance at 4, not 2");
  }

  @Test
  void aHintGivesTheSameThreat() {
    assertThat(Hint.of(gardenerWins("abbot, scribe, prior"), new Narrator("Ann", "Bob")).why())
        .matches(
            "It meets a threat: another move loses at once if Bob holds Gardener \\(4[4-7]%\\)\\.");
  }

  @Test
  void theTrueHandChangesNothing() {
    Asked without = Asked.of(gardenerWins("abbot, scribe, prior"), CLASSIC);
    Asked with = Asked.of(gardenerWins("gardener, gardener, abbot"), CLASSIC);

    assertThat(with.reasons("Play Pilgrim")).isEqualTo(without.reasons("Play Pilgrim"));
    assertThat(with.analyst().beliefs()).isEqualTo(without.analyst().beliefs());
  }

  @Test
  void beliefsCountTheCardsThatHaveBeenSeen() {
    Belief hand =
        Asked.of(gardenerWins("abbot, scribe, prior"), CLASSIC).analyst().beliefs().get(0);

    assertThat(hand.chances().get("gardener")).isCloseTo(HOLDS_A_GARDENER, within(0.02));
    assertThat(hand.chances().get("pilgrim")).isCloseTo(3.0 / 12, within(0.02));
    assertThat(hand.text())
        .matches(
            "In Player 2's hand: Gardener, Scribe, Prior and Abbot 4.% each; Bellringer, Cellarer, Pilgrim and Almoner 2.% each.");
  }

  @Test
  void inATrickTheThreatIsACardThatIsTaken() {
    Asked asked = Asked.of(Tables.asked(Tables.position(QUEEN_IS_OUT)), CLASSIC);
    Threat threat = asked.reasons("Ace of Diamonds").allows();

    assertThat(threat.text())
        .matches(
            "is set back if Queen of Spades is played \\(..%\\): Queen of Spades ends up in Player 1's tricks");
    assertThat(threat.chance()).isCloseTo(6.0 / 28, within(0.06));
  }

  @Test
  void aComparisonIsPairedSoAMoveTiesWithItself() {
    Asked asked =
        Asked.of(gardenerWins("abbot, scribe, prior"), new Computer(Level.CLASSIC, 0, 0.2));
    MoveComparison same =
        asked.analyst().compare(asked.move("Play Pilgrim"), asked.move("Play Pilgrim"));
    MoveComparison open =
        asked.analyst().compare(asked.move("Play Pilgrim"), asked.move("discard Almoner"));

    assertThat(same.chance()).isEqualTo(new MoveComparison.Gap(0, 0));
    assertThat(same.text()).startsWith("They are tied");
    assertThat(open.verdict()).isEqualTo(MoveComparison.Verdict.WORSE);
    assertThat(open.chance().size())
        .isCloseTo(open.first().chance() - open.second().chance(), within(1e-9));
  }

  @Test
  void aMoveThatIsNotListedCanBeMadeUp() {
    View view = gardenerWins("abbot, scribe, prior");
    Explanation all = Explanation.of(view, CLASSIC, new Narrator());
    Move prior =
        all.moves().stream()
            .filter(move -> move.text().startsWith("Play Prior"))
            .findFirst()
            .orElseThrow();
    Explanation one =
        new Explanation(
            CLASSIC, all.chooser(), all.table(), all.distances(), 0, List.of(prior), 0, "", false);

    Move made = new Analyst(view, one, new Narrator()).move(List.of(0));

    assertThat(made.text()).startsWith("Play Pilgrim at the right");
    assertThat(made.rank()).isZero();
  }

  @Test
  void estimatesWithinTheirMarginShareARank() {
    List<TurnLine> lines =
        IntStream.of(9, 8, 7, 6, 6, 5)
            .mapToObj(score -> new TurnLine(new int[0], 0, score, 0, 0))
            .toList();
    List<Estimate> estimates =
        Stream.of(0.6, 0.56, 0.5).map(chance -> new Estimate(chance, 400)).toList();
    MoveChoice choice = MoveChoice.ofFirst(lines, estimates, "", true);

    List<Integer> ranks = Ranks.of(choice, new LearnedEvaluator(Tables.ABBEY));

    assertThat(ranks).containsExactly(1, 1, 3, 4, 4, 6);
    assertThat(Ranks.tiesOfThePick(choice, ranks))
        .isEqualTo(" The pick is tied with one other move, within the luck of the imagined games.");
  }

  @ParameterizedTest
  @CsvSource({
    "abbey,5",
    "broadside,3",
    "crazy-eights,4",
    "feast,3",
    "gin-rummy,4",
    "golf,3",
    "hearts,1",
    "hearts,9",
    "skirmish,5",
    "spades,12"
  })
  void everyPackHasReasonsInWords(String pack, int turn) {
    Game game = Game.deal(Tables.PACKS.load(pack).rules(), 1);
    while (game.turn() < turn) {
      game.answer(Level.RANDOM.strategy(1).choose(game.view(game.askedPlayer())));
    }
    View view = game.view(game.askedPlayer());
    Asked asked = Asked.of(view, new Computer(Level.HARD, 0, Computer.MIN_EFFORT));
    Reasons reasons = asked.analyst().reasons(asked.explanation().pick());
    LearnedEvaluator judge = new LearnedEvaluator(game.rules());

    assertThat(reasons.replies()).isNotEmpty();
    assertThat(reasons.line())
        .hasSizeGreaterThan(1)
        .allMatch(step -> step.table().equals(step.table().seenBy(view.viewer())));
    assertThat(reasons.factors()).noneMatch(factor -> factor.text().matches(".*(seat \\+|>=).*"));
    assertThat(asked.analyst().beliefs()).isNotEmpty();
    assertThat(
            Arrays.stream(judge.features(INTERNALS.interpreter(game), 0, 0).toArray())
                .mapToObj(judge.judgement().features()::name))
        .noneMatch(
            name -> Topic.of(name, PlayerId.PLAYER1, judge.players()).kind() == Topic.Kind.OTHER);
  }

  @ParameterizedTest
  @CsvSource({
    "seat +1's board: abbot, CARD, , abbot",
    "supply of gunner >= 3, CARD, , gunner",
    "size of seat +2's hand >= 3, SIZE, PLAYER1, hand",
    "rise before slot 2 of my board <= -1, VALUES, PLAYER3, board",
    "my hand's cards of suit 2 >= 4, SUITS, PLAYER3, hand",
    "the table's tide >= 1, MARKER, , tide",
    "seat +1's life >= 20, MARKER, PLAYER4, life",
    "lead in distance <= -2, DISTANCE, , ''"
  })
  void featuresAreGroupedByWhatTheyAreAbout(
      String name, Topic.Kind kind, PlayerId holder, String id) {
    assertThat(Topic.of(name, PlayerId.PLAYER3, 4)).isEqualTo(new Topic(kind, holder, id));
  }

  private static View gardenerWins(String trueHand) {
    return Tables.asked(Tables.position(GARDENER_WINS.formatted(trueHand)));
  }
}
