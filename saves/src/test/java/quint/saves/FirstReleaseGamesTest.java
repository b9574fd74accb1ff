package quint.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quint.engine.Audience;
import quint.engine.Card;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Winner;
import quint.engine.Zone;
import quint.saves.internal.GameFile;

/**
 * Opens the positions and saves in {@code fixtures/1}. A save is opened by running its pack with
 * its answers, so a change to the dice, or to which prompts answer themselves, fails here as it
 * would for everyone's saves. Playing on holds the order of the answers too.
 */
class FirstReleaseGamesTest {
  private static final Path FOLDER = Path.of("../fixtures/1");

  private static GameFile open(String name) {
    return TestGames.FILES.open(FOLDER.resolve(name));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          positions/defaults.yaml              | 0 | 0 | []
          positions/every-key.yaml             | 7 | 13 | [abbot, novice, gardener, bellringer, pilgrim=3]
          positions/markers.yaml               | 0 | 4 | [ant=2, bear, life=12, tally]
          positions/written-with-its-pack.yaml | 7 | 4 | [ghost=3, ghost=3, life, tally=431, arm-effect]
          saves/abbey-finished.jsonl           | 155 | 381 | [almoner, prior, pilgrim=4, gardener=4, prior]
          saves/abbey-mid-ability.jsonl        | 5 | 163 | [prior, novice, gardener=4, pilgrim, pilgrim]
          saves/broadside.jsonl                | 3 | 343 | [gunner, carpenter, hull=26, gold=8]
          saves/duel.jsonl                     | 355 | 376 | [ogre, ogre, mimic, ghost, watcher, life, tally=1121]
          saves/feast.jsonl                    | 9223372036854775807 | 281 | [friar, mummer, baker, cantor, bellringer]
          saves/network.jsonl                  | 4 | 82 | [abbot=8]
          saves/resigned-from-a-position.jsonl | 0 | 4 | [ant=2, bear, life=12, tally]
          saves/won-by-an-ability.jsonl        | 0 | 268 | [banner, ghost, ogre, warden, ant, life, tally=3602]
          """)
  void aGameOpensWhereItWasLeft(String name, long seed, int events, String firstBoard) {
    GameFile opened = open(name);
    assertThat(opened.notices()).isEmpty();
    assertThat(opened.secretTranscript().seed()).isEqualTo(seed);
    assertThat(opened.eventCount()).isEqualTo(events);
    assertThat(opened.table().cards(Player.PLAYER1, Zone.BOARD)).hasToString(firstBoard);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          positions/defaults.yaml              | 720 | DRAW | [bellringer, bellringer, abbot, almoner, pilgrim]
          positions/every-key.yaml             | 620 | DRAW | [abbot, prior, novice, bellringer, prior=9]
          positions/markers.yaml               | 4 | PLAYER1 | [life=5, tally=42]
          positions/written-with-its-pack.yaml | 184 | PLAYER2 | [summon, totals, ghost=3, sprout=4, bear, banner, life=22, tally=7322]
          saves/abbey-finished.jsonl           | 381 | PLAYER2 | [gardener, bellringer, gardener=4, pilgrim, almoner]
          saves/abbey-mid-ability.jsonl        | 802 | DRAW | [prior, scribe, pilgrim=6, novice, gardener]
          saves/broadside.jsonl                | 725 | PLAYER1 | [gunner, hull=0, gold=13]
          saves/duel.jsonl                     | 376 | DRAW | [ghost, ghost, banner, ghost, ant, watcher, life=22, tally=4100]
          saves/feast.jsonl                    | 850 | DRAW | [cellarer, mummer=6, bishop, cantor, chandler=6]
          saves/network.jsonl                  | 748 | DRAW | [gardener=4, cellarer, pilgrim, novice, prior]
          saves/resigned-from-a-position.jsonl | 4 | PLAYER1 | [life=5, tally=42]
          saves/won-by-an-ability.jsonl        | 268 | PLAYER2 | [ghost, ghost, guess, banner, sprout, ogre, life, tally=6015]
          """)
  void aGamePlaysOnToTheSameEnd(String name, int events, Winner winner, String secondBoard) {
    List<Event> all = new ArrayList<>();
    Game game = open(name).secretTranscript().game(Horizon.GAME_END, all::add);
    for (Random answers = new Random(1); game.isWaiting(); ) {
      game.answer(answers.nextInt(game.answerCount()));
    }
    assertThat(all).hasSize(events);
    assertThat(game.winner()).isEqualTo(winner);
    assertThat(game.table().cards(Player.PLAYER2, Zone.BOARD)).hasToString(secondBoard);
  }

  @Test
  void theCardsThatAPositionLeavesOutAreDealtAsEver() {
    Table table = open("positions/defaults.yaml").table();
    assertThat(table.cards(Player.PLAYER1, Zone.HAND)).hasToString("[bellringer, prior, almoner]");
    assertThat(table.cards(Player.PLAYER2, Zone.HAND)).hasToString("[scribe, novice, cellarer]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"bom", "crlf", "utf-16le", "utf-16be", "curly-quotes"})
  void aPackAndAPositionAreReadHoweverTheyWereTyped(String way) {
    GameFile opened = open("typed/" + way + "/position.yaml");

    assertThat(opened.pack().presentation().title()).isEqualTo("Zoë's game");
    assertThat(opened.table().cards(Player.PLAYER1, Zone.DISCARD))
        .map(card -> card.kind().name())
        .containsExactly("Éclair");
    assertThat(opened.table().cards(Player.PLAYER2, Zone.BOARD)).hasToString("[life=15]");
  }

  @Test
  void everyKeyOfAPositionIsRead() {
    GameFile opened = open("positions/every-key.yaml");
    Table start = opened.transcript().start();
    assertThat(start.turn()).isEqualTo(12);
    assertThat(start.active()).isEqualTo(Player.PLAYER2);
    assertThat(start.cards(Player.PLAYER1, Zone.HAND))
        .map(Card::seenBy)
        .containsExactly(Audience.NOBODY, Audience.PLAYER2, Audience.NOBODY);
    assertThat(start.cards(Player.PLAYER1, Zone.DISCARD)).hasToString("[scribe]");
    assertThat(TestGames.cards(start, PlayerId.PLAYER1, Zone.DECK))
        .hasSize(10)
        .startsWith("almoner", "abbot", "novice");
    assertThat(opened.pending().orElseThrow().source()).isEqualTo("abbot");
    assertThat(opened.puzzle()).isPresent();
  }

  @Test
  void aMarkerStaysOnItsCard() {
    Table start = open("positions/written-with-its-pack.yaml").transcript().start();
    assertThat(start.cards(Player.PLAYER1, Zone.BOARD).get(4).host())
        .isEqualTo(new Place(Player.PLAYER1, Zone.BOARD, 1));
  }

  @Test
  void aSaveKeepsItsSeatsItsArtAndItsPrompt() {
    Saves saves = new Saves(TestGames.PACKS);
    SaveHeader header = saves.read(FOLDER.resolve("saves/duel.jsonl")).header();
    assertThat(header.player1()).isEqualTo(SavedSeat.human("Zoë"));
    assertThat(header.player2())
        .isEqualTo(SavedSeat.computer("classic", -8_000_000_000_000_000_001L, 0.5));
    assertThat(header.pack().image("art/bear.png").orElseThrow()).startsWith(0x89, 'P', 'N', 'G');
    Transcript halfway = saves.read(FOLDER.resolve("saves/abbey-mid-ability.jsonl")).transcript();
    assertThat(halfway.game().prompt().question()).isEqualTo("Choose the card to take for it");
  }

  @Test
  void anUnfinishedNetworkGameKeepsItsSecrets() {
    GameFile opened = open("saves/network.jsonl");
    assertThat(opened.onlyViewer()).contains(PlayerId.PLAYER2);
    assertThat(opened.header().orElseThrow().network().resume())
        .containsEntry("role", "guest")
        .containsOnlyKeys("address", "opponent", "role", "round", "token");
    assertThatThrownBy(opened::transcript).hasMessageContaining("unfinished");
  }
}
