package quint.puzzles.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static quint.puzzles.internal.TestPuzzles.ABBEY;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quint.ai.Computer;
import quint.ai.Explanation;
import quint.ai.Level;
import quint.ai.Move;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Event;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Winner;
import quint.engine.Zone;

class GeneratorTest {
  private static final Map<Integer, List<Puzzle>> FEW = new HashMap<>();

  private static List<Puzzle> make(Pack pack, Constraints constraints, int tier, int count) {
    Generator generator = new Generator(pack, 1, constraints);
    return Stream.generate(() -> generator.next(generator.tiers().get(tier - 1)))
        .limit(count)
        .toList();
  }

  private static List<Puzzle> few(int tier) {
    return FEW.computeIfAbsent(
        tier, absent -> make(ABBEY, Constraints.NONE, tier, tier < 5 ? 3 : 1));
  }

  private static CardKind card(String id) {
    return ABBEY.rules().components().kind(id).orElseThrow();
  }

  private static void confirm(List<Puzzle> puzzles) {
    assertThat(puzzles.stream().map(puzzle -> puzzle.table().toString())).doesNotHaveDuplicates();
    for (Puzzle puzzle : puzzles) {
      Table start = TestPuzzles.position(puzzle.toYaml()).start();
      assertThat(BruteForce.par(start, puzzle.turns()))
          .as(puzzle.toYaml())
          .isEqualTo(puzzle.turns());
      assertThat(puzzle.solved().table().result()).isEqualTo(Result.of(Winner.PLAYER1));
      assertThat(puzzle.solved().events())
          .noneMatch(
              event ->
                  event instanceof Event.MoveCard move && move.reason() == Event.Reason.SHUFFLE);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5})
  void puzzlesAreDistinctAndSolvableAtExactlyPar(int tier) {
    confirm(few(tier));
  }

  @Test
  @Tag("slow")
  void twoHundredOfEachTierAreConfirmedAndPlayEveryCard() {
    Set<CardKind> played = new HashSet<>();
    for (int tier = 1; tier <= 5; tier++) {
      List<Puzzle> puzzles = make(ABBEY, Constraints.NONE, tier, 200);
      confirm(puzzles);
      puzzles.forEach(puzzle -> played.addAll(puzzle.solution().played()));
    }
    assertThat(played).containsAll(ABBEY.rules().components().kinds());
  }

  private static Pack hugeChoice() {
    String yaml =
        """
        extends: abbey
        cards:
          x: {value: 5, copies: 6, play: [choose-cards: my.deck + their.deck, discard]}
        """;
    return new Packs().compile(new PackFiles.Layer("huge", Map.of(PackFiles.MAIN, yaml)));
  }

  @Test
  void theSearchForOnePuzzleIsBoundedByWorkAndReportsEachCandidate() {
    Generator generator = new Generator(ABBEY, 1, Constraints.NONE, 1);
    List<Integer> reported = new ArrayList<>();
    assertThatThrownBy(() -> generator.next(generator.tiers().get(4), reported::add))
        .isInstanceOf(NoPuzzle.class)
        .hasMessageContaining("of 1 candidates");
    assertThat(reported).containsExactly(1);
  }

  @Test
  void givingUpNamesTheConstraintThatRejectedTheMost() {
    Constraints impossible = Constraints.NONE.where(ABBEY, "count(my.board) == 9");
    Generator generator = new Generator(ABBEY, 1, impossible, 200_000);

    assertThatThrownBy(() -> generator.next(generator.tiers().get(0)))
        .isInstanceOf(NoPuzzle.class)
        .hasMessageContainingAll("rejected the most", "--where count(my.board) == 9");
  }

  /** The first release took a minute to find this one. */
  @Test
  @Tag("slow")
  void hopelessCandidatesAreCutShortAndTheCodeStillHolds() {
    Puzzle found = make(hugeChoice(), Constraints.NONE, 3, 1).get(0);
    assertThat(found.info().code()).isEqualTo("6JZ-7K6-SGS");
    assertThat(new Generator(hugeChoice(), 0).withCode("6JZ-7K6-SGS").orElseThrow().toYaml())
        .isEqualTo(found.toYaml());
  }

  @Test
  void oneSeedGivesTheSamePuzzlesEverywhere() {
    assertThat(IntStream.rangeClosed(1, 5).mapToObj(tier -> few(tier).get(0).info().code()))
        .containsExactly("2A7-VHH-9TS", "4AY-YJ8-T58", "6J4-VWQ-3KK", "8GP-5R2-S2Z", "AVV-TR6-DJN");
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 4, 5})
  void noneOfTheClassicPlayersBestMovesWorks(int tier) {
    for (Puzzle puzzle : few(tier)) {
      List<Move> moves = Explanation.of(puzzle.position(), new Computer(Level.CLASSIC, 1)).moves();
      for (Move move : moves.stream().filter(one -> one.score() == moves.get(0).score()).toList()) {
        Transcript attempt = puzzle.opening();
        for (int index : move.indexes()) {
          attempt = attempt.answered(index);
        }
        assertThat(puzzle.solutionFrom(attempt)).as(move.text()).isEmpty();
      }
    }
  }

  @Test
  void eachTierNeedsItsOwnIdea() {
    assertThat(few(1))
        .allMatch(
            puzzle ->
                puzzle.solution().played().stream()
                    .allMatch(Set.of(card("gardener"), card("scribe"))::contains));
    assertThat(few(2)).allMatch(puzzle -> puzzle.solution().played().contains(card("bellringer")));
    assertThat(few(3))
        .allMatch(
            puzzle ->
                String.join(" ", puzzle.solution().moves())
                    .matches(".*iscard .* from your board.*"));
    assertThat(few(4)).allMatch(puzzle -> puzzle.solution().played().contains(card("abbot")));
    assertThat(few(5).get(0).solution().played()).containsAnyOf(card("novice"), card("cellarer"));
  }

  @Test
  void aCodeGivesTheSamePuzzleHoweverItIsTyped() {
    Puzzle puzzle = few(3).get(1);
    String code = puzzle.info().code();
    Generator another = new Generator(ABBEY, 99);

    String typed =
        " " + code.toLowerCase(Locale.ROOT).replace('-', ' ').replace('0', 'o').replace('1', 'l');
    assertThat(another.withCode(typed).orElseThrow().toYaml()).isEqualTo(puzzle.toYaml());
    assertThat(another.withCode(code.substring(0, 10) + (code.endsWith("2") ? "3" : "2")))
        .isEmpty();
    assertThat(another.withCode("ZZZ-ZZZ-ZZZ")).isEmpty();
    assertThatThrownBy(() -> another.withCode("12"))
        .hasMessageContaining("nine or ten letters and digits");
  }

  @Test
  void constraintsAreMet() {
    Constraints constraints =
        Constraints.NONE
            .requiring(card("pilgrim"))
            .inTurns(2)
            .where(ABBEY, "count(their.board) == 1");

    for (Puzzle puzzle : make(ABBEY, constraints, 2, 2)) {
      assertThat(puzzle.solution().played()).contains(card("pilgrim"));
      assertThat(puzzle.turns()).isEqualTo(2);
      assertThat(puzzle.table().row(Pile.of(PlayerId.PLAYER2, Zone.BOARD))).hasSize(1);
    }
  }

  @Test
  void aPackWithoutTiersIsToldSo() {
    Pack bare =
        TestPuzzles.PACKS.compile(
            new PackFiles.Layer(
                "bare", Map.of("pack.yaml", ABBEY.text("pack.yaml").orElseThrow())));

    assertThatThrownBy(() -> new Generator(bare, 1))
        .isInstanceOf(NoPuzzle.class)
        .hasMessageContaining("puzzles.yaml");
  }

  @Test
  void aGoalThatIsNoRowGetsSampledPuzzles() {
    Pack pack =
        TestPuzzles.abbeyWith(
            "goal: {when: sum(my.board) >= 30, distance: 30 - sum(my.board)}",
            "tiers: [{turns: 1}]");

    Puzzle puzzle = make(pack, Constraints.NONE, 1, 1).get(0);

    assertThat(
            puzzle.solved().table().row(Pile.of(PlayerId.PLAYER1, Zone.BOARD)).stream()
                .mapToInt(Card::value)
                .sum())
        .isGreaterThanOrEqualTo(30);
    assertThat(new Generator(pack, 5).withCode(puzzle.info().code())).isPresent();
  }

  @Test
  void theExpansionInheritsTheTiers() {
    Puzzle puzzle = make(TestPuzzles.PACKS.load("feast"), Constraints.NONE, 2, 1).get(0);

    assertThat(
            new Solver(puzzle.pack(), Solver.USUAL_TURNS, Solver.USUAL_BUDGET)
                .solve(TestPuzzles.position(puzzle.toYaml()))
                .turns())
        .hasValue(puzzle.turns());
  }

  @Test
  void everyMistakeInTheTiersIsReportedWhereItIs() {
    Pack pack =
        TestPuzzles.abbeyWith("", "tiers:\n  - adds: swop\n    turns: 9\n    colour: red\n");

    assertThatThrownBy(() -> Tier.of(pack))
        .hasMessageContainingAll("variant/puzzles.yaml:2:11", "swop", "from 1 to 6", "colour");
  }
}
