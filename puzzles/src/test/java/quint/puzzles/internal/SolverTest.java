package quint.puzzles.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static quint.puzzles.internal.TestPuzzles.ABBEY;
import static quint.puzzles.internal.TestPuzzles.position;

import java.nio.file.Path;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import quint.effects.Pack;
import quint.effects.internal.yaml.Yaml;
import quint.engine.Dice;
import quint.engine.Transcript;
import quint.saves.internal.position.PositionReader;

class SolverTest {
  private static SolverResult solve(int depth, String yaml) {
    return new Solver(ABBEY, depth, Solver.USUAL_BUDGET).solve(position(yaml));
  }

  @Test
  void equalCardsAndOrderMakeNoNewSolution() {
    SolverResult result =
        solve(
            2,
            "player1: {board: [bellringer, scribe=4, scribe], hand: [pilgrim, pilgrim, almoner], deck: [cellarer, prior]}");

    assertThat(result.turns()).hasValue(2);
    assertThat(result.solutions()).isOne();
    assertThat(result.solution().orElseThrow().moves()).hasSize(2);
  }

  @Test
  void aCardThatLoopsForEverIsLeftOut() {
    Pack pack =
        TestPuzzles.abbeyWith(
            "cards: {knot: {play: [{while: true, do: [shuffle: their.hand]}]}}", "");
    String table =
        "player1: {board: [novice, gardener, bellringer, cellarer], hand: [knot, pilgrim]}";
    Transcript start =
        new PositionReader(TestPuzzles.PACKS)
            .read(Yaml.parse("test", table), Path.of(""), () -> pack)
            .transcript();
    SolverResult result = new Solver(pack, Solver.USUAL_TURNS, Solver.USUAL_BUDGET).solve(start);

    assertThat(result.turns()).hasValue(1);
    assertThat(result.limits()).containsExactly(SolverResult.Limit.LOOP);
  }

  @Test
  void otherCardsMakeAnotherSolution() {
    SolverResult result =
        solve(
            1,
            "player1: {board: [gardener, bellringer, cellarer, pilgrim], hand: [novice, almoner, prior]}");

    assertThat(result.turns()).hasValue(1);
    assertThat(result.solutions()).isEqualTo(2);
  }

  @Test
  void aSolutionMustSurviveEveryAnswerOfTheOpponent() {
    // The Almoner must come first, and then the Abbot needs a 5 to be left on the other board.
    String mine =
        "player1: {board: [novice, scribe, prior], hand: [almoner], deck: [abbot, cellarer, cellarer]}\n";

    assertThat(solve(2, mine + "player2: {board: [pilgrim, pilgrim]}").turns()).hasValue(2);
    assertThat(solve(2, mine + "player2: {board: [gardener, pilgrim]}").turns()).isEmpty();
  }

  @Test
  void theOpponentsQuintEndsTheGameAtTheFirstCheck() {
    String mine = "player1: {board: [novice, gardener, scribe=3], hand: [cellarer, pilgrim]}\n";
    String theirs = "player2: {board: [pilgrim, almoner, scribe, prior%s]}";

    assertThat(solve(2, mine + String.format(Locale.ROOT, theirs, "")).turns()).hasValue(2);
    assertThat(solve(2, mine + String.format(Locale.ROOT, theirs, ", abbot")).turns()).isEmpty();
  }

  @Test
  void noSolutionCrossesAReshuffle() {
    String table =
        "whole: true\nplayer1: {board: [gardener, bellringer, cellarer], hand: [pilgrim, pilgrim, almoner], discard: [abbot, abbot], deck: [%s]}";

    assertThat(solve(2, table.replace("%s", "abbot")).turns()).hasValue(2);
    SolverResult dry = solve(2, table.replace("%s", ""));
    assertThat(dry.turns()).isEmpty();
    assertThat(dry.limits()).contains(SolverResult.Limit.CHANCE);
  }

  @Test
  void saysWhichLimitStoppedIt() {
    String empty = "player1: {hand: [pilgrim, prior, abbot], deck: [scribe, almoner, cellarer]}";

    assertThat(solve(2, empty).limits()).containsExactly(SolverResult.Limit.TURNS);
    SolverResult tired = new Solver(ABBEY, 4, 500).solve(position(empty));
    assertThat(tired.limits()).containsExactly(SolverResult.Limit.BUDGET);
    assertThat(tired.ruledOut()).isBetween(1, 3);
  }

  @Test
  void blamesNoLimitWhenEveryLineHasEnded() {
    String lost =
        "player1: {hand: [pilgrim]}\nplayer2: {board: [novice, gardener, bellringer, cellarer, pilgrim]}";

    assertThat(solve(4, lost).turns()).isEmpty();
    assertThat(solve(4, lost).limits()).isEmpty();
    assertThat(solve(1, "turn: 80").limits()).isEmpty();
    assertThat(solve(1, "turn: 78").limits()).containsExactly(SolverResult.Limit.TURNS);
  }

  @Test
  void goesOnFromTheMiddleOfATurnAndPassesOverTheOpponentsTurn() {
    String table =
        "player1: {board: [novice, gardener, bellringer, cellarer], hand: [pilgrim, prior, abbot]}\n";

    assertThat(solve(1, table + "answers: [pilgrim]").solution().orElseThrow().moves())
        .containsExactly("Play Pilgrim right of Cellarer, win");
    assertThat(solve(1, table + "answers: [prior]").turns()).isEmpty();
    assertThat(solve(1, table + "active: player2").turns()).hasValue(1);
  }

  @Test
  void theTurnLimitStillHolds() {
    String table = "player1: {board: [gardener, bellringer, cellarer], hand: [pilgrim, almoner]}\n";

    assertThat(solve(2, table + "turn: 79").turns()).hasValue(2);
    assertThat(solve(2, table + "turn: 80").turns()).isEmpty();
  }

  @Test
  void aLastingEffectEndsAsIfTheOpponentHadTakenTheirTurn() {
    String pack =
        "cards: {pilgrim: {play: [{lasting: {until: %s, bonus: {card: top 1 of my.board, by: 1}}}]}}";
    String table =
        "{player1: {board: [novice, bellringer, cellarer], hand: [pilgrim], deck: [almoner, prior, prior]}}";
    Function<String, OptionalInt> par =
        until -> {
          Pack variant = TestPuzzles.abbeyWith(pack.replace("%s", until), "");
          return new Solver(variant, 2, Solver.USUAL_BUDGET)
              .solve(PuzzleDraft.load(variant, table))
              .turns();
        };

    assertThat(par.apply("end-of-my-next-turn")).hasValue(2);
    assertThat(par.apply("end-of-their-next-turn")).isEmpty();
  }

  @Test
  void seesAWinThatComesAfterTheGoalCheck() {
    Pack pack =
        TestPuzzles.abbeyWith("cards: {pilgrim: {triggers: [{when: turn-ends, do: [win]}]}}", "");

    assertThat(
            new Solver(pack, Solver.USUAL_TURNS, Solver.USUAL_BUDGET)
                .solve(PuzzleDraft.load(pack, "{player1: {hand: [pilgrim, prior]}}"))
                .turns())
        .hasValue(1);
  }

  @Test
  void agreesWithABruteForceOnRandomTables() {
    agreeOn(80, 2);
  }

  @Test
  @Tag("slow")
  void agreesWithABruteForceThreeTurnsDeep() {
    agreeOn(100, 3);
  }

  /** Tables from real games, in which piles fill up and decks run out. */
  private static void agreeOn(int tables, int depth) {
    Set<Integer> pars = new TreeSet<>();
    for (int seed = 0; seed < tables; seed++) {
      Transcript table =
          GameSampler.sample(ABBEY.rules(), 1 + seed % 3, new Dice(seed)).orElseThrow();
      int par = new Solver(ABBEY, depth, Solver.USUAL_BUDGET).solve(table, 1).turns().orElse(0);
      assertThat(par).as("%s", table.start()).isEqualTo(BruteForce.par(table.start(), depth));
      pars.add(par);
    }
    assertThat(pars).hasSize(depth + 1);
  }
}
