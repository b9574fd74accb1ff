package quint.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static quint.engine.PlayerId.PLAYER1;
import static quint.engine.PlayerId.PLAYER2;
import static quint.saves.TestGames.cards;
import static quint.saves.TestGames.position;
import static quint.saves.TestGames.table;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import quint.effects.BadInput;
import quint.effects.Pack;
import quint.effects.Problem;
import quint.effects.internal.yaml.Yaml;
import quint.engine.Card;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Winner;
import quint.engine.Zone;
import quint.saves.internal.position.PositionReader;
import quint.saves.internal.position.PositionText;

class PositionsTest {
  private static final String TYPED =
      """
      seed: 7
      player1:
        board: [novice, gardener, bellringer, pilgrim=4]
        hand: [pilgrim, prior, abbot]
        discard: [scribe]
        deck: [almoner]
      player2:
        board: [scribe, prior]
      """;

  @TempDir Path folder;

  @Test
  void namedCardsLieWhereTheyAreWrittenAndTheRestGoUnderTheDecks() {
    Table table = table(TYPED);

    assertThat(cards(table, PLAYER1, Zone.BOARD))
        .containsExactly("novice", "gardener", "bellringer", "pilgrim=4");
    assertThat(cards(table, PLAYER1, Zone.HAND)).containsExactly("pilgrim", "prior", "abbot");
    assertThat(cards(table, PLAYER1, Zone.DECK)).startsWith("almoner").hasSize(10);
    assertThat(cards(table, PLAYER2, Zone.HAND)).hasSize(3);
    assertThat(counts(table, PLAYER1).values()).hasSize(9).containsOnly(2L);
    assertThat(counts(table, PLAYER2).values()).hasSize(9).containsOnly(2L);
    assertThat(position(TYPED).transcript().events()).isEmpty();
  }

  @Test
  void everyKeyIsOptional() {
    Position empty = position("{}");

    assertThat(empty.pack().name()).isEqualTo("abbey");
    assertThat(empty.transcript().seed()).isZero();
    assertThat(empty.transcript().table().turn()).isEqualTo(1);
    assertThat(empty.transcript().table().activePlayer()).isEqualTo(PLAYER1);
    assertThat(empty.transcript().table()).isEqualTo(table("")).isNotEqualTo(table("seed: 1"));
  }

  @Test
  void aHandThatIsLeftOutIsDrawnFromTheTopButAnEmptyOneStaysEmpty() {
    Table table = table("{player1: {deck: [abbot, prior, scribe, novice]}, player2: {hand: []}}");

    assertThat(cards(table, PLAYER1, Zone.HAND)).containsExactly("abbot", "prior", "scribe");
    assertThat(cards(table, PLAYER1, Zone.DECK)).startsWith("novice");
    assertThat(cards(table, PLAYER2, Zone.HAND)).isEmpty();
  }

  @Test
  void copiesAreCountedOverTheWholeTable() {
    for (int seed = 0; seed < 20; seed++) {
      Table table = table("{seed: " + seed + ", player2: {board: [abbot, abbot, abbot, abbot]}}");
      Map<String, Long> first = counts(table, PLAYER1);
      Map<String, Long> second = counts(table, PLAYER2);

      assertThat(first).doesNotContainKey("abbot");
      assertThat(first.values()).allMatch(count -> count >= 2);
      assertThat(first.values().stream().mapToLong(count -> count).sum()).isEqualTo(18);
      second.forEach((id, count) -> assertThat(count + first.getOrDefault(id, 0L)).isEqualTo(4));
    }
  }

  @Test
  void aWholeTableIsNeitherFilledNorCounted() {
    Table table = table("{whole: true, player1: {discard: [abbot, abbot, abbot, abbot, abbot]}}");

    assertThat(counts(table, PLAYER1)).isEqualTo(Map.of("abbot", 5L));
    assertThat(counts(table, PLAYER2)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          player1: {board: [novice, novice, prior, prior, abbot, abbot]} | 1:18: player1's board has 6 cards, but holds at most 5
          player1: {discard: [abbot, abbot, abbot]}\\nplayer2: {hand: [abbot, abbot]} | 2:25: this is one abbot too many: the whole table has only 4
          player1: {board: [pilgrim=12]}        | 1:19: pilgrim can't have the value 12: values go from 1 to 9
          player1: {board: [pilgrim=four]}      | 1:27: a whole number is needed here
          player1: {hand: [pilgrim=4]}          | 1:18: a card in a hand can't have a changed value
          player1: {board: [pilgrim: 4]}        | 1:19: a changed value is written with "="
          player1: {board: [gardner]}           | 1:19: unknown card "gardner". Did you mean "gardener"?
          player1: {bord: [abbot]}              | 1:11: unknown key "bord". Did you mean "board"?
          player3: {}                           | 1:10: this game is for 2, so it has no player3
          player1: [abbot]                      | 1:10: say where these cards lie
          - given: {}                           | 1:1: this is a scenario
          extends: abbey                        | 1:1: this is a pack
          Dear diary                            | 1:1: this is neither a save nor a position
          pack: ""                              | 1:7: there is no pack ""
          active: both                          | 1:9: player1 or player2 is needed here
          turn: 0                               | 1:7: 0 is out of range: it must be from 1 to 80
          turn: 81                              | 1:7: 81 is out of range
          pack: abey                            | 1:7: there is no pack "abey". Did you mean "abbey"?
          format: 3\\nsparkle: true             | 1:9: this position needs a newer version of Quint, one that reads format 3
          player1: {board: [{card: abbot, attached-to: player1 board 1}]} | 1:46: abbot is not a marker
          player1: {hand: [abbot, prior]}\\nanswers: [scribe] | 2:11: "scribe" is not an answer here. player1 is asked
          player1: {hand: [abbot, prior]}\\nanswers: [3]      | 2:11: "3" is not an answer here
          answers: [player1 resigns, 1]         | 1:28: the game is already over
          """)
  void anImpossiblePositionIsRefusedWithItsPlaceAndReason(String text, String error) {
    assertThatThrownBy(() -> position(text.replace("\\n", "\n")))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("p.yaml:" + error);
  }

  @Test
  void aNineteenthCardIsRefused() {
    String own =
        String.join(
            ", ", cards(TestGames.ABBEY.rules().components().unpacked(), PLAYER1, Zone.DECK));

    assertThatThrownBy(() -> position("player1:\n  deck: [" + own + "]\n  hand: [abbot]"))
        .hasMessageContaining("p.yaml:3:10: player1 has more than 18 cards");
  }

  @Test
  void allProblemsAreReportedAtOnce() {
    BadInput bad =
        catchThrowableOfType(
            BadInput.class, () -> position("turn: x\nsed: 1\nplayer1: {hand: [abot, pryor]}"));

    assertThat(bad.problems()).extracting(Problem::line).containsExactly(1, 2, 3, 3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aFileThatHasBeenThroughAnEditorReadsTheSame(String charset) throws IOException {
    String edited =
        TYPED
            .replace("gardener", "Gardener")
            .replace("=", " = ")
            .replace("board", "BOARD")
            .replace("player2", "Player 2")
            .replace("[scribe, prior]", "scribe, prior")
            .replace("\n", "\r\n\r\n");
    Path file = Files.write(folder.resolve("p.txt"), ("\uFEFF" + edited).getBytes(charset));

    assertThat(TestGames.FILES.open(file).table()).isEqualTo(table(TYPED));
  }

  @Test
  void aPositionPastItsLimitIsRefused() {
    Path file = TestGames.write(folder.resolve("big.yaml"), "# padding\n".repeat(110_000));

    assertThatThrownBy(() -> TestGames.FILES.open(file)).hasMessageContaining("at most 1 MB");
  }

  @Test
  void aPacksPathStartsAtThePositionsFolderOrElseAtTheWorkingOne() throws IOException {
    Files.createDirectories(folder.resolve("near"));
    TestGames.write(folder.resolve("near/pack.yaml"), "extends: abbey\n");

    assertThat(
            TestGames.FILES
                .open(TestGames.write(folder.resolve("a.yaml"), "pack: near"))
                .pack()
                .name())
        .isEqualTo("near");
    assertThat(
            TestGames.FILES
                .open(
                    TestGames.write(folder.resolve("b.yaml"), "pack: src/test/resources/oddities"))
                .pack()
                .name())
        .isEqualTo("oddities");
  }

  @Test
  void aPuzzleSectionIsHandedOn() {
    assertThat(
            new PositionReader(TestGames.PACKS)
                .parse("p.yaml", "puzzle: {turns: 2}", folder)
                .puzzle()
                .orElseThrow()
                .entry("turns")
                .orElseThrow()
                .text())
        .isEqualTo("2");
  }

  @Test
  void unnamedCountersStartOnTheBoardAndCreatedCardsAreNotCounted() {
    Table table = table("{pack: oddities, player1: {board: [alms=7, echo, echo, echo]}}");

    assertThat(cards(table, PLAYER1, Zone.BOARD)).containsExactly("echo", "echo", "echo", "alms=7");
    assertThat(cards(table, PLAYER2, Zone.BOARD)).containsExactly("alms");
    assertThat(table.cards(Pile.of(PLAYER1, Zone.DECK)))
        .hasSameSizeAs(table.cards(Pile.of(PLAYER2, Zone.DECK)));
  }

  @ParameterizedTest
  @MethodSource("quint.saves.TestGames#packs")
  void aWrittenPositionLoadsBackToTheSameGameAtEveryPrompt(Pack pack) {
    PositionReader positions = new PositionReader(TestGames.PACKS);
    for (int seed = 0; seed < (pack.format() == 1 ? 2 : 1); seed++) {
      Transcript whole = TestGames.random(pack, seed, pack.format() == 1 ? 120 : 40);
      for (Transcript.Decision decision : whole.decisions()) {
        Transcript before = whole.upTo(decision.at());
        String text = PositionText.withoutPack(pack, before);
        Transcript loaded =
            positions.read(Yaml.parse("p.yaml", text), folder, () -> pack).transcript();
        Game original = before.game();
        Game copy = loaded.game();

        assertThat(copy.table()).as(text).isEqualTo(original.table());
        assertThat(copy.prompt()).as(text).isEqualTo(original.prompt());
        original.answer(decision.answer());
        copy.answer(decision.answer());
        assertThat(copy.table()).as(text).isEqualTo(original.table());
      }
    }
  }

  @ParameterizedTest
  @MethodSource("quint.saves.TestGames#packs")
  void aFinishedGameIsWrittenWithItsPack(Pack pack) {
    Transcript whole = TestGames.random(pack, 3, Integer.MAX_VALUE);

    assertThat(position(Positions.write(pack, whole)).transcript().game().table())
        .isEqualTo(whole.table());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "deal: {to: trick}",
        "play-card: {to: trick}, deal: {to: trick}",
        "remove: my.points",
        "change: {my.points: 2}, create: {card: points, to: my.board}",
        "remove: my.points, create: {card: points, to: my.board}",
        "create: {card: curse, to: my.board}",
        "move-card: {card: my.points, to: left.board}"
      })
  void aTableThatIsNotAsATypistMeansItComesBackTheSame(String steps) throws IOException {
    Files.writeString(
        folder.resolve("pack.yaml"),
        """
        format: 2
        players: 3
        use: [playing-cards]
        piles: {trick: {like: board, shared: yes}}
        counters: {points: {}, lives: {value: 3}}
        cards: {curse: {counter: yes, copies: 0}}
        start: [deal: 5]
        turn: [choose-card: my.hand, %s]
        """
            .formatted(steps));
    Pack pack = TestGames.PACKS.load(folder);

    for (int answers = 1; answers <= 4; answers++) {
      Transcript game = TestGames.random(pack, 1, answers);
      String text = Positions.write(pack, game);
      assertThat(table(text)).as(text).isEqualTo(game.table());
    }
  }

  @Test
  void aResignationIsWrittenAsAnAnswer() {
    Transcript resigned =
        TestGames.random(TestGames.ABBEY, 1, 9)
            .followedBy(
                List.of(new Event.EndGame(Result.of(Winner.PLAYER1), Event.Ending.RESIGNED)));
    String text = Positions.write(TestGames.ABBEY, resigned);

    assertThat(text).contains("pack: abbey\n", "player2 resigns").doesNotContain("whole");
    assertThat(table(text)).isEqualTo(resigned.table());
  }

  private static Map<String, Long> counts(Table table, PlayerId player) {
    return Stream.of(Zone.values())
        .flatMap(zone -> table.cards(Pile.of(player, zone)).stream())
        .collect(Collectors.groupingBy(Card::id, Collectors.counting()));
  }
}
