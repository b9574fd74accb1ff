package quint.studio.internal.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import quint.effects.Packs;
import quint.effects.Problem;
import quint.studio.internal.balance.CsvReport;

class PackCheckTest {
  private static final PackCheck CHECK = new PackCheck(new Packs());

  @TempDir Path folder;

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("quint.effects.Packs#bundled")
  void noBundledPackHasAnythingToReport(String pack) {
    aBundledPackHasNothingToReport(pack);
  }

  @ParameterizedTest
  @ValueSource(strings = {"abbey", "crazy-eights", "golf"})
  void aBundledPackHasNothingToReport(String pack) {
    CheckReport report = CHECK.of(pack);

    assertThat(report.errors()).isEmpty();
    assertThat(report.warnings()).isEmpty();
    boolean first = new Packs().load(pack).format() == 1;
    assertThat(report.games()).isBetween(first ? 300 : 5, first ? 300 : Integer.MAX_VALUE);
  }

  @Test
  void aPackThatDoesNotLoadGivesAllItsErrors() throws IOException {
    CheckReport report =
        check(
            """
        extends: abbey
        cards:
          imp: {valeu: 3, play: [drwa]}
        """);

    assertThat(report.pack()).isNull();
    assertThat(report.errors()).map(Problem::column).containsExactly(9, 26);
  }

  @Test
  void aStepThatNeverChangesAValueIsNamed() throws IOException {
    CheckReport report =
        check(
            """
        extends: abbey
        cards:
          tutor:
            play:
              - change-value: {card: this, by: 2}
              - choose-card: my.hand
              - change-value: {by: 2}
            triggers: {before: value-changes, while-in: [board, hand], do: [draw]}
        """);

    assertThat(report.warnings())
        .singleElement()
        .satisfies(
            warning ->
                assertThat(warning.headline()).contains(":7:9: this step never changed a value"));
  }

  @Test
  void onlyTheOutermostThingThatNeverRunsIsNamed() throws IOException {
    CheckReport report =
        check(
            """
        extends: abbey
        sequences:
          forgotten: [draw]
        cards:
          abbot: {copies: 0}
          ghost: {copies: 0, play: [draw]}
          imp:
            play:
              - choose-option:
                  Draw: [draw]
                  Never:
                    - choose-card: {from: my.board, where: value > 9}
                    - discard
              - if: turn == 0
                then: [draw, win]
              - may: [{require: turn == 0}, draw]
            triggers:
              - {when: turn-ends, if: turn == 0, do: [draw]}
          statue: {starts-in: board, copies: 1, bonus: {card: this, by: 1}}
        """);

    assertThat(report.warnings())
        .map(warning -> warning.line() + " " + warning.message())
        .containsExactly(
            "3 nothing runs the sequence \"forgotten\"",
            "6 Ghost never came into play in 300 random games. It has no copies, and nothing created it.",
            "11 the option \"Never\" was never offered in 300 random games",
            "15 this step never ran in 300 random games",
            "16 this was never offered in 300 random games",
            "18 this trigger never ran its steps in 300 random games");
    assertThat(report.warnings().get(2).source()).isEqualTo("          Never:");
  }

  private static final String DUEL =
      """
      format: 2
      turn-limit: 6
      counters: {gold: {value: 900}, score: {}}
      goal: {highest: score}
      setup: [draw: 4]
      sequences:
        lay: [choose-card: my.hand, play-card]
      """;

  @Test
  void whatADuelNeverUsesIsNamed() throws IOException {
    CheckReport report =
        check(
            DUEL
                + """
        turn: [take-actions: [lay, use-an-ability], {if: turn == 4, then: [end-game]}]
        keywords:
          lonely: Nobody has it.
          gift: Only a bonus gives it.
          idle: {triggers: {when: turn-ends, if: turn == 0, do: [draw]}}
        rules:
          - {when: turn-ends, if: turn == 0, do: [draw]}
          - abilities: {name: Dig, cost: [pay: {my.gold: 1}], do: [say: Nothing there]}
        cards:
          imp:
            keywords: [idle]
            bonus: {card: this, keywords: [gift]}
            abilities: {cost: [pay: {my.gold: 901}], do: [draw]}
          hush: {response: {before: card-played, where: value > 99}, play: [cancel]}
        """);
    assertThat(report.errors()).isEmpty();
    assertThat(report.warnings())
        .map(
            warning ->
                warning.line() + " " + warning.message().replaceFirst(" in \\d+ random games", ""))
        .containsExactlyInAnyOrder(
            "10 no card has the keyword \"lonely\", and nothing gives it",
            "12 this trigger never ran its steps",
            "14 this rule never ran its steps",
            "20 this ability was never used",
            "21 Hush was never played in response");
  }

  @Test
  void wordsAndNumbersThatNoScriptCarriesOutAreNamed() throws IOException {
    Files.writeString(
        folder.resolve("cards.csv"),
        """
        name,cost,Pests,keywords,text,play
        Owl,1,3,flying,Draw a card.,
        Mole,1,2,guard,Draw a card.,draw
        Slug,1,2,,It gets there in the end.,[]
        """);
    Files.writeString(folder.resolve("cards.xlsx"), "");
    CheckReport report =
        check(
            DUEL
                + """
                include: [cards.csv]
                keywords: {flying: It is flying., guard: It guards.}
                turn: [take-actions: [lay], change: {my.score: sum(cost of my.board where guard)}, end-game]
                """);

    assertThat(report.errors()).isEmpty();
    assertThat(report.warnings())
        .map(warning -> warning.message().replaceFirst("\\..*", ""))
        .containsExactly(
            "\"flying\" does nothing, since no rule uses it",
            "row 1, column C (pests): no rule uses these numbers, so they are only printed",
            "row 2, column E (text): a text does nothing without a script, and there is none for owl",
            "this file is not part of the pack");
  }

  @Test
  void abilitiesThatNoStepOffersAreOneWarning() throws IOException {
    assertThat(
            check(
                    DUEL
                        + """
        turn: [take-actions: [lay], end-game]
        cards:
          imp: {abilities: [{name: A, do: [draw]}, {name: B, do: [draw]}]}
        """)
                .warnings())
        .singleElement()
        .satisfies(
            warning ->
                assertThat(warning.headline()).contains(":10:21: abilities are never offered"));
  }

  @Test
  void aFreeAbilityIsNamedThoughItChangesTheTableEachTime() throws IOException {
    assertThat(
            check(
                    DUEL
                        + """
        turn: [take-actions: [lay, use-an-ability], end-game]
        cards:
          imp: {abilities: {do: [change: {my.gold: 1}]}}
          elf: {abilities: {once-a-turn: yes, do: [change: {my.gold: 1}]}}
        """)
                .warnings())
        .singleElement()
        .satisfies(
            warning ->
                assertThat(warning.headline()).contains(":10:26: Imp can be used again and again"));
  }

  @Test
  void anEndlessTriggerIsAnErrorAtItsLine() throws IOException {
    CheckReport report =
        check(
            """
        extends: abbey
        cards:
          seesaw:
            value: 5
            play:
              - change-value: {card: this, by: 1}
            triggers:
              - {when: value-changes, card: this, do: [{change-value: {card: this, by: -event.amount}}]}
        """);

    assertThat(report.errors())
        .singleElement()
        .satisfies(
            error -> {
              assertThat(error.line()).isEqualTo(8);
              assertThat(error.message()).contains("100,000", "seesaw");
            });
  }

  @Test
  void aLoopThatAPlayerCanKeepGoingIsAWarning() throws IOException {
    CheckReport report =
        check(
            """
        extends: abbey
        cards:
          fidget:
            play:
              - repeat: any
                do: [{reveal: this}]
          steady:
            play:
              - repeat: 3
                do: [{may: [{reveal: this}]}]
        """);

    assertThat(report.errors()).isEmpty();
    assertThat(report.warnings())
        .singleElement()
        .satisfies(
            warning -> {
              assertThat(warning.line()).isBetween(5, 6);
              assertThat(warning.message()).contains("for ever");
            });
  }

  @Test
  void turnsThatGoRoundUntilTheLimitAreAWarning() throws IOException {
    CheckReport report =
        check(
            """
            turn-limit: 10
            goal: {when: count(my.board) == 2, distance: 2 - count(my.board)}
            turn: [choose-card: my.hand, play-card, check-goal]
            cards:
              boomerang: {copies: 2, starts-in: hand, play: [move-card: {card: this, to: my.hand}]}
            """);

    assertThat(report.errors()).isEmpty();
    assertThat(report.warnings())
        .map(Problem::message)
        .singleElement()
        .asString()
        .startsWith("play went round in a loop in 300 of 300 random games")
        .endsWith("played in each loop: boomerang");
  }

  @Test
  void aTurnThatNeverChecksTheGoalIsAWarning() throws IOException {
    assertThat(check("extends: abbey\nturn: [make-room, play-a-card, refill-hand]").warnings())
        .map(Problem::message)
        .singleElement()
        .asString()
        .startsWith("nobody won in 300 random games");
  }

  @Test
  void aGameThatRunsOnByItselfIsStopped() throws IOException {
    CheckReport report =
        check("extends: abbey\nturn-limit: 1000000\nturn: [{repeat: 1000, do: [check-goal]}]");

    assertThat(report.games()).isZero();
    assertThat(report.warnings())
        .map(Problem::message)
        .anyMatch(text -> text.contains("turn-limit"))
        .contains("no player ever had a choice to make");
  }

  @Test
  void cardsThatTheGamesWereTooFewToMeetAreNotCalledUnused() throws IOException {
    CheckReport report =
        check(
            """
            goal: {when: count(my.board) == 2, distance: 2 - count(my.board)}
            turn: [move-card: {card: random of supply, to: my.board}, choose-number: 2, check-goal]
            cards:
            """
                + IntStream.range(0, 600)
                    .mapToObj("  card%d: {supply: 2}\n"::formatted)
                    .collect(Collectors.joining()));

    assertThat(report.warnings())
        .map(Problem::message)
        .containsExactly(
            "unused cards and steps were not looked for, since this pack has too many to try in 300 random games");
  }

  @Test
  void includedFilesAreCheckedAndOthersAreNoticed() throws IOException {
    Files.writeString(folder.resolve("used.yaml"), "cards:\n  ghost: {value: 2, copies: 0}");
    Files.writeString(folder.resolve("stray.yaml"), "cards:\n  imp: {value: 2}");

    assertThat(check("extends: abbey\ninclude: [used.yaml]").warnings())
        .map(Problem::file)
        .containsExactly(
            folder.resolve("used.yaml").toString(), folder.resolve("stray.yaml").toString());
  }

  @Test
  void aSheetThatIsNotIncludedAndAPrintForNoCardAreNoticed() throws IOException {
    Files.createDirectory(folder.resolve("print"));
    Files.writeString(folder.resolve("Used.csv"), "id,value\nabbot,9\n");
    Files.writeString(folder.resolve("report.csv"), CsvReport.HEADER + "\r\n");
    for (String file :
        List.of(
            "More.xlsx",
            "~$More.xlsx",
            "spells.csv",
            "print/abbot.jpg",
            "print/abot.png",
            "print/Prior.PNG",
            "print/back.png")) {
      Files.writeString(folder.resolve(file), "id\n");
    }

    assertThat(check("extends: abbey\ninclude: [used.csv]").warnings())
        .map(warning -> Path.of(warning.file()).getFileName() + ": " + warning.message())
        .containsExactlyInAnyOrder(
            "More.xlsx: this file is not part of the pack. To use it, add \"include: [More.xlsx]\" to pack.yaml.",
            "spells.csv: this file is not part of the pack. To use it, add \"include: [spells.csv]\" to pack.yaml.",
            "abbot.jpg: this is never printed, since it is not a PNG file.",
            "abot.png: this picture is never printed, since no card has the id \"abot\". Did you mean \"abbot\"?");
  }

  private CheckReport check(String pack) throws IOException {
    Files.writeString(folder.resolve("pack.yaml"), pack);
    return CHECK.of(folder.toString());
  }

  @Test
  void theGamesOfEveryNumberOfPlayersAreCounted() throws IOException {
    CheckReport report =
        check(
            """
        format: 2
        players: [2, 4]
        turn-limit: 1000000
        cards: {pip: {}}
        turn: [require: count(players) < 4, win]
        """);

    assertThat(report.games()).isEqualTo(600);
    assertThat(report.partlyTried()).isEqualTo(1);
  }

  @Test
  void aGameForOneThatCannotBeWonIsWarnedOf() throws IOException {
    String pack =
        """
        format: 2
        players: 1
        use: [playing-cards]
        goal: {highest: count(my.hand)}
        turn: [choose-number: 2, {if: number == 3, then: [STEP]}, end-game]
        """;

    assertThat(check(pack.replace("STEP", "draw")).warnings())
        .map(Problem::message)
        .singleElement()
        .asString()
        .startsWith("nobody won in 300 random games for one player, and no step says \"win\"");
    assertThat(check(pack.replace("STEP", "win")).warnings()).isEmpty();
  }
}
