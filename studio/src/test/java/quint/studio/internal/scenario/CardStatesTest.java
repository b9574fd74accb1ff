package quint.studio.internal.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.effects.internal.yaml.Yaml;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.saves.Positions;
import quint.saves.internal.TableJson;
import quint.saves.internal.position.PositionReader;

/** Cards with numbers, owners and links, as positions and scenarios write them. */
class CardStatesTest {
  private static final Packs PACKS = new Packs();
  private static final Pack DUEL = duel();

  private static Pack duel() {
    try {
      String yaml = Files.readString(Path.of("../effects/src/test/resources/duel.yaml"));
      return PACKS.compile(new PackFiles.Layer("duel", Map.of(PackFiles.MAIN, yaml)));
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  private static String failure(String mine, String theirs, String answers, String expect) {
    String scenario =
        "{given: {player1: {%s}, player2: {%s}}, answers: [%s], expect: {%s}}"
            .formatted(
                mine, theirs.contains("hand") ? theirs : "hand: [], " + theirs, answers, expect);
    return String.join(
        "\n", ScenarioSuite.of(PACKS, DUEL, "case", scenario).run().get(0).failure());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      board: [{card: ox, wounds: 1, exhausted: yes}] | | | player1: {board: [exhausted ox wounds=1]} | player1: {board: [ox wounds=2]}
      board: [Exhausted Ox  Poison = 2] | | | player1: {board: [{card: ox, poison: 2, exhausted: yes}]} | player1: {board: [ox exhausted=no]}
      board: [ram, sword on ram, captain] | | | player1: {board: {has: [ram attack=5 leeching]}} | player1: {board: {has: [ram attack=2]}}
      board: [ram, sword] | board: [ram] | Equip | player1: {board: [ram, sword on my ram]} | player1: {board: [ram, sword on their ram]}
      board: [ram, sword] | | | player1: {board: [ram, sword on nothing]} | player1: {board: [ram, sword on ram]}
      board: [ox owner=player2 wounds=4], hand: [bolt] | | bolt, ox | player2: {discard: [ox]} | player1: {discard: {has: [ox]}}
      hand: [raise] | discard: [ox] | raise | player1: {board: [ox owner=player2]} | player1: {board: [ox owner=player1]}
      board: [jailer remembers ox], hand: [bolt] | exile: [ox] | bolt, jailer | player2: {board: [ox]} | player2: {exile: [ox]}
      hand: [jailer] | board: [ox] | jailer | player1: {board: [jailer remembers ox]} | player1: {board: [{card: jailer, remembers: []}]}
      board: [ox] | traps: [pit face-down] | ox | player1: {board: [ox wounds=3]} | player2: {traps: [pit]}
      | traps: [pit face-down] | | player2: {traps: [{card: pit, seen-by: player2}]} | player2: {traps: [pit face-down=no]}
      board: [slinger] | board: [ox] | Sling, player2 | player2: {life: 19}, says: Slinger deals 1 damage to Player 2. | never-says: deals 1 damage
      hand: [bolt] | board: [ox] | bolt, me | player1: {life: 17} | player2: {life: 17}
      hand: [bolt] | board: [ox] | bolt, the opponent | player2: {life: 17} | player1: {life: 17}
      hand: [bolt] | board: [ox, ox poison=1] | bolt, ox poison=1 | player2: {board: [ox wounds=0, ox wounds=3]} | player2: {board: [ox wounds=3, ox]}
      hand: [bolt] | board: [exhausted ox, ox] | bolt, exhausted ox | player2: {board: {has: [ox, ox wounds=3]}} | player2: {board: {has: [ox wounds=0, ox wounds=0]}}
      hand: [ox] | hand: [deny] | ox, Pass | player1: {board: [ox]} | player1: {board: []}
      hand: [ox] | deck: [ram] | End turn | active: player2 | active: player1
      """)
  void whatIsTruePassesAndWhatIsNotFails(
      String mine, String theirs, String answers, String truth, String untruth) {
    String[] given =
        Stream.of(mine, theirs, answers)
            .map(text -> Objects.toString(text, ""))
            .toArray(String[]::new);
    assertThat(failure(given[0], given[1], given[2], "prompt: any, " + truth)).isEmpty();
    assertThat(failure(given[0], given[1], given[2], "prompt: any, " + untruth))
        .contains("expected:");
  }

  @Test
  void aPromptCanBeExpectedToOfferSomeAnswersAndNotOthers() {
    String mine = "board: [slinger new, coil], hand: [ox], mana: 3";
    assertThat(
            failure(
                mine,
                "",
                "",
                "prompt: {answers: {has: [Spark, End turn], lacks: [ox, Sling, Rally]}}"))
        .isEmpty();
    assertThat(failure(mine, "", "", "prompt: {answers: {lacks: [Spark]}}"))
        .contains("expected: to lack Spark");
    assertThat(failure(mine, "", "", "prompt: {answers: {has: [ox]}}"))
        .contains("expected: to have ox");
    assertThat(failure(mine, "", "", "prompt: {answers: {lacks: [slingr]}}"))
        .contains("this game has no \"slingr\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      hand: [ox wounds=1] | only a card on a board can have its wounds changed
      hand: [ox owner=player2] | only a card on a board has an owner
      board: [ox wonds=1] | unknown key "wonds". Did you mean "wounds"?
      board: [exhausted oxx] | unknown card "oxx"
      board: [ox, wounds=1] | with no comma between them
      board: [ox wounds] | wounds needs its number, as in wounds=1
      board: [ox wounds=1 wounds=2] | "wounds" is given twice
      board: [ox wounds=-1] | -1 is out of range
      board: [sword on ram], hand: [ram] | "ram" fits no other card on a board
      board: [sword on player1 hand 1], hand: [ram] | this must be another card on a board
      board: [ram, ram, sword on ram] | Write one of: player1 board 1, player1 board 2.
      board: [ox: {wounds: 1}] | as in {card: ox, ...}
      """)
  void aCardThatCannotBeIsRefusedWithTheReason(String mine, String reason) {
    assertThat(failure(mine, "", "", "prompt: any")).contains(reason);
  }

  @Test
  void aTableIsWrittenAndReadBackWhole() {
    String typed =
        """
        player1:
          board: [ox owner=player2 wounds=2 attack=1, monk warded=no, sword on monk, {card: jailer, remembers: [ram, ram]}]
          traps: [pit face-down, pit face-down seen-by=nobody]
        player2: {exile: [ram, ram]}
        """;
    Table table =
        new PositionReader(PACKS)
            .read(Yaml.parse("p", typed), Path.of(""), () -> DUEL)
            .transcript()
            .table();
    Transcript game = Transcript.from(DUEL.rules(), table, 0);
    assertThat(table.row(Pile.of(PlayerId.PLAYER1, Zone.BOARD)).get(3).remembered()).hasSize(2);
    assertThat(TableJson.read(TableJson.write(table), DUEL.rules())).isEqualTo(table);
    assertThat(
            new Positions(PACKS)
                .parse("p", Positions.write(DUEL, game), Path.of(""))
                .transcript()
                .table())
        .isEqualTo(table);
    String recorded = ScenarioText.forPackTests("recorded", DUEL).played(game);
    assertThat(recorded).contains("{card: monk, attack: 3, warded: false}");
    assertThat(ScenarioSuite.of(PACKS, DUEL, "case", recorded).run())
        .allMatch(ScenarioResult::passed);
  }
}
