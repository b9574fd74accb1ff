package quint.studio.internal.balance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.ai.Level;
import quint.ai.Series;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.engine.Event;
import quint.saves.internal.GameFiles;
import quint.saves.internal.OutputGuard;
import quint.studio.internal.balance.Measure.Kind;

class BalanceTest {
  private final OutputGuard guard = new OutputGuard(Assertions::fail);
  private static final Pack ABBEY = new Packs().load("abbey");

  @TempDir Path folder;

  @Test
  void theReportIsTheSameOnAnyNumberOfThreadsAndAgreesWithThePlainTotals() {
    BalanceReport one = classic(ABBEY).play(0, 40);
    assertThat(classic(ABBEY).threads(3).play(0, 40).figures()).isEqualTo(one.figures());
    assertThat(one.tally())
        .isEqualTo(new Series(ABBEY.rules(), Level.CLASSIC, Level.CLASSIC, 0).play(0, 40));
    assertThat(one.flags()).isEmpty();
  }

  @Test
  void countsAGameThatCanBeFollowedOnPaper() throws IOException {
    Pack pack =
        pack(
            """
            title: Paper
            values: [1, 9]
            goal: {board-is: {run-of: 5}}
            setup: [{draw: {up-to: 2}}]
            turn: [{choose-card: {from: my.hand, where: value == 1}}, play-card, check-goal]
            cards:
              ace:
                value: 1
                copies: 1
                play: [{choose-option: {Win: [win], Lose: [lose]}}]
              king: {value: 8, copies: 1}
            """);
    BalanceReport report = classic(pack).play(0, 10);
    assertThat(report.figures())
        .extracting(
            figure -> report.label(figure.measure()) + " " + figure.count() + "/" + figure.outOf())
        .containsExactly(
            "a (classic) wins 5/10",
            "b (classic) wins 5/10",
            "draws 0/10",
            "first player wins 10/10",
            "turns a game 10/10",
            "reaches the turn limit 0/10",
            "goes round in a loop 0/10",
            "Ace: played when held 10/10",
            "Ace: wins when played 10/10",
            "Ace: wins when played more 10/10",
            "Ace: Lose 0/10",
            "Ace: Win 10/10",
            "King: played when held 0/10");
  }

  @Test
  void aCardThatWaitsIsPlayedOnceAndAResponseSaysNothingOfTheRestOfItsHand() throws IOException {
    Pack pack =
        pack(
            """
        format: 2
        turn-limit: 1
        setup: [draw: 3]
        turn: [{choose-card: my.hand where spell}, play-card: {to: my.discard}]
        goal: {highest: count(my.discard)}
        cards:
          spark: {tags: [spell], copies: 1, play: [say: Fizz]}
          echo: {copies: 1, response: {before: card-played, where: spell}, play: [win]}
          rock: {copies: 1}
        """);
    BalanceReport report = classic(pack).play(0, 4);
    assertThat(report.figures())
        .filteredOn(figure -> figure.measure().kind() == Kind.PLAYED_WHEN_HELD)
        .extracting(
            figure -> report.label(figure.measure()) + " " + figure.count() + "/" + figure.outOf())
        .containsExactlyInAnyOrder(
            "Spark: played when held 4/4",
            "Echo: played when held 4/8",
            "Rock: played when held 0/4");
  }

  @Test
  void flagsADominantAndADeadCardAndKeepsGamesThatShowThem() throws IOException {
    Pack pack =
        pack(
            """
            extends: abbey
            cards:
              miracle: {value: 5, copies: 1, play: [win]}
              heresy: {value: 5, copies: 1, play: [lose]}
            """);
    BalanceReport report = classic(pack).play(0, 100);
    assertThat(report.flags())
        .extracting(flag -> flag.kind() + " " + flag.cards())
        .containsExactly("DOMINANT [miracle]", "DEAD [heresy]");
    Map<Flag, List<Path>> saves = report.saveExamples(folder.resolve("games"), guard);
    assertThat(saves.values()).allSatisfy(files -> assertThat(files).hasSize(3));
    for (Path save : saves.get(report.flags().get(0))) {
      List<Event> events = new GameFiles(new Packs()).open(save).transcript().events();
      assertThat(((Event.MoveCard) events.get(events.size() - 2)).card()).isEqualTo("miracle");
    }
  }

  @Test
  void flagsALoopAndNamesItsCard() throws IOException {
    Pack pack =
        pack(
            """
            title: Round
            values: [1, 9]
            turn-limit: 12
            goal: {board-is: {run-of: 5}}
            setup: [{draw: {up-to: 1}}]
            turn: [{choose-card: {from: my.hand}}, play-card, check-goal]
            cards:
              boomerang: {value: 1, copies: 1, play: [{move-card: {card: this, to: my.hand}}]}
            """);
    assertThat(classic(pack).play(0, 10).flags())
        .singleElement()
        .satisfies(flag -> assertThat(flag.cards()).containsExactly("boomerang"))
        .asString()
        .contains("stalling", "loop in 100.0%", "turn limit ends 100.0%");
  }

  @Test
  void aPackDoesNotDifferFromItselfButARealChangeIsFound() throws IOException {
    assertThat(classic(ABBEY).comparedWith(ABBEY).play(0, 40).comparisons().get(0).differences())
        .isNotEmpty()
        .allMatch(difference -> !difference.real() && difference.margin() < 1e-6);
    Pack brief = pack("extends: abbey\nturn-limit: 10\n");
    assertThat(classic(ABBEY).comparedWith(brief).play(0, 40).comparisons().get(0).differences())
        .filteredOn(Difference::real)
        .extracting(Difference::measure)
        .contains(Measure.of(Kind.DRAWS), Measure.of(Kind.TURNS));
  }

  @Test
  void aRunThatIsCancelledAtOnceStillMakesAReport() throws IOException {
    Balance balance = classic(ABBEY).comparedWith(ABBEY);
    balance.cancel();
    BalanceReport report = balance.play(0, 1_000);
    report.write(folder.resolve("empty.html"), report.saveExamples(folder, guard), guard);
    assertThat(folder.resolve("empty.html")).content().contains("stopped after 0 of 1,000 games");
  }

  @Test
  void usersTextStaysTextInBothReports() throws IOException {
    Pack pack =
        pack(
            """
            extends: abbey
            title: <script>x</script>
            cards:
              odd:
                name: <img src=x>
                value: 5
                copies: 4
                play: [{choose-option: {'=1+1, "é"': [draw], Other: [draw]}}]
            """);
    BalanceReport report = classic(pack).play(0, 4);
    report.write(folder.resolve("r.HTML"), Map.of(), guard);
    report.write(folder.resolve("r.csv"), Map.of(), guard);
    assertThat(Files.readString(folder.resolve("r.HTML")))
        .contains("&lt;img src=x&gt;", "&lt;script&gt;")
        .doesNotContain("<img", "<script", "http");
    assertThat(Files.readString(folder.resolve("r.csv")))
        .startsWith("\uFEFFpack,measure,")
        .contains(
            ",option_taken,odd,\"'=1+1, \"\"é\"\"\",",
            ",option_taken,gardener,'+2 to one of yours,");
  }

  @Test
  void controlAndDirectionCharactersAreSpeltOutInBothReports() throws IOException {
    String typed = "\\u202e\\u200f\\u001b\\u0000\\ud800";
    Pack pack =
        pack(
            "extends: abbey\ntitle: \"@\"\ncards:\n  odd: {name: \"@\", copies: 4, play: [choose-option: {\"@\": draw, b: draw}]}"
                .replace("@", typed));
    BalanceReport report = classic(pack).play(0, 4);
    for (String name : List.of("r.html", "r.csv")) {
      report.write(folder.resolve(name), Map.of(), guard);
      assertThat(Files.readString(folder.resolve(name)))
          .contains(typed)
          .doesNotContainPattern("[\\p{C}&&[^\\r\\n\\uFEFF]]");
    }
  }

  private static Balance classic(Pack pack) {
    return new Balance(pack, Level.CLASSIC, Level.CLASSIC, 0);
  }

  private Pack pack(String yaml) throws IOException {
    Path made = Files.createTempDirectory(folder, "pack");
    return new Packs().load(Files.writeString(made.resolve("pack.yaml"), yaml));
  }

  @Test
  void eachYesOrNoOfFormat2IsCountedUnderItsQuestion() throws IOException {
    Pack pack =
        pack(
            """
        format: 2
        use: [playing-cards]
        turn:
          - {may: [lose], ask: "Give up?"}
          - {may: [win], else: [lose], ask: "Go alone?"}
        """);
    BalanceReport report = classic(pack).play(0, 2);

    assertThat(report.figures())
        .filteredOn(figure -> figure.measure().kind() == Kind.OPTION_TAKEN)
        .extracting(figure -> report.label(figure.measure()) + " " + figure.count())
        .containsExactly(
            "the turn: Give up? No 2",
            "the turn: Give up? Yes 0",
            "the turn: Go alone? No 0",
            "the turn: Go alone? Yes 2");
  }
}
