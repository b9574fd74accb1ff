package quint.presenter.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static quint.engine.PlayerId.PLAYER1;
import static quint.engine.PlayerId.PLAYER2;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quint.ai.Level;
import quint.engine.Card;
import quint.engine.Event;
import quint.engine.Match;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.presenter.internal.view.Command;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.Intent;
import quint.presenter.internal.view.LogLine;
import quint.presenter.internal.view.Preview;
import quint.presenter.internal.view.SeatNote;
import quint.saves.SavedSeat;

/**
 * What a view tells besides the cards: the aid, the last move, the deck and what a yes leads to.
 */
class AtAGlanceTest {
  private static final SavedSeat CLASSIC = SavedSeat.computer("classic", 1, 1);

  private FakeFrontEnd front;

  @BeforeEach
  void sitDown(@TempDir Path home) {
    front = new FakeFrontEnd(home);
  }

  @Test
  void aBoardThatMustFirstDiscardIsNoThreat() {
    assertThat(notes("player2: {board: [novice, gardener, prior, cellarer, pilgrim]}").get(PLAYER2))
        .isEqualTo(
            new SeatNote(SeatNote.Tone.PLAIN, "Nearest  1  2  (3)  4  5", "1  2  (3)  4  5"));
  }

  @Test
  void aWinInThisTurnIsToldHoweverFarTheRowSeems() {
    SeatNote own =
        notes(
                "player1: {board: [cellarer, almoner, pilgrim, scribe], hand: [pilgrim, bellringer, gardener]}")
            .get(PLAYER1);
    assertThat(own.tone()).isEqualTo(SeatNote.Tone.CHANCE);
    assertThat(own.text()).isEqualTo("You can win this turn");
  }

  @Test
  void aThreatNamesItsCardWhateverTheHiddenHandHolds() {
    String table = "player2: {board: [bellringer, cellarer, almoner, scribe], hand: [%s]}";
    SeatNote held = notes(table.formatted("pilgrim, pilgrim, abbot")).get(PLAYER2);
    assertThat(held.tone()).isEqualTo(SeatNote.Tone.DANGER);
    assertThat(held.text()).matches("May win next turn with Pilgrim: [34].%");
    assertThat(notes(table.formatted("novice, prior, abbot")).get(PLAYER2)).isEqualTo(held);
  }

  @Test
  void aThreatGoesOnceItIsBroken() {
    notes(
        "{player1: {board: [novice], hand: [prior, abbot]}, player2: {board: [bellringer, cellarer, almoner, scribe]}, answers: [prior, slot 1]}");
    assertThat(front.game.view().aid().notes().get(PLAYER2).tone()).isEqualTo(SeatNote.Tone.DANGER);
    assertThat(front.choose(2).aid().notes().values())
        .extracting(SeatNote::tone)
        .containsOnly(SeatNote.Tone.PLAIN);
  }

  @Test
  void crewThatWillSinkTheShipAreASureThreat() {
    assertThat(
            notes(
                    "{pack: broadside, player1: {board: [hull=2, gold], hand: [cannon, timber]}, player2: {board: [gunner]}}")
                .get(PLAYER2)
                .text())
        .isEqualTo("Wins next turn unless you stop it");
  }

  @Test
  void theLastMoveStaysMarkedUntilTheTableChangesByTheViewersHand() {
    GameView view =
        front.play(
            """
        active: player2
        player1: {board: [novice, pilgrim], hand: [gardener, abbot, prior]}
        player2: {board: [cellarer], hand: [gardener, abbot, abbot]}
        answers: [gardener, slot 1, -1 to any card, their board 2]
        """,
            CLASSIC);
    List<Preview.Tag> marks =
        List.of(
            new Preview.Tag(Pile.of(PLAYER2, Zone.BOARD).at(0), "played"),
            new Preview.Tag(Pile.of(PLAYER1, Zone.BOARD).at(1), "-1"));
    assertThat(view.table().lastMove()).isEqualTo(marks);
    assertThat(front.choose(0).table().lastMove()).isEqualTo(marks);
    assertThat(front.choose(0).table().lastMove()).isEmpty();
    assertThat(front.run(Command.TAKE_BACK).table().lastMove()).isEqualTo(marks);
  }

  @Test
  void aClickOnACardSaysYesToPlayingAnother() {
    GameView view =
        front.play("{player1: {hand: [novice, pilgrim, prior]}, answers: [novice]}", CLASSIC);
    Pile hand = Pile.of(PLAYER1, Zone.HAND);
    assertThat(view.question().afterYes()).containsExactly(hand.at(0), hand.at(1));
    assertThat(front.game.handle(new Intent.Reselect(hand.at(1)))).isTrue();
    assertThat(front.choose(1).log())
        .extracting(LogLine::text)
        .contains("You play Prior right of Novice");
  }

  @ParameterizedTest
  @ValueSource(strings = {"abbey", "feast", "broadside", "skirmish"})
  void aPlayerCanTellAllOfTheirOwnDeck(String name) {
    Transcript game =
        Match.play(
            Transcript.newGame(FakeFrontEnd.PACKS.load(name).rules(), 2),
            Level.RANDOM.strategy(1),
            Level.RANDOM.strategy(2));
    Table table = game.start();
    for (Event event : game.events()) {
      table = table.after(event);
      if (event instanceof Event.EndTurn) {
        assertThat(Snapshots.deck(table, PLAYER1))
            .isEqualTo(
                table.row(Pile.of(PLAYER1, Zone.DECK)).stream()
                    .collect(Collectors.toMap(Card::id, card -> 1, Integer::sum)));
      }
    }
  }

  @Test
  void aDeckThatWasLaidOutUnseenIsNotTold() {
    assertThat(
            front.play("player1: {hand: [novice, prior], deck: [abbot, scribe]}", CLASSIC).deck())
        .isEmpty();
  }

  private Map<PlayerId, SeatNote> notes(String position) {
    front.warns = true;
    return front.play(position, CLASSIC).aid().notes();
  }

  @Test
  void neitherANewDealNorTurningACardDownLeavesAMark(@TempDir Path folder) throws Exception {
    Path pack =
        Files.writeString(
            folder.resolve("pack.yaml"),
            """
      format: 2
      use: [playing-cards]
      counters: {tricks: {}}
      goal: {highest: tricks}
      turn:
        - choose-option:
            Score: [change: {my.tricks: 2}]
            Turn it down: [turn-down: discard]
            Deal: [{shuffle: {card: all-cards, into: deck}}, set: {any.tricks: 0}, deal: {to: discard}]
      """);
    Function<String, List<Preview.Tag>> marksAfter =
        answer ->
            front
                .play(
                    "{pack: '%s', active: player2, table: {discard: [two-of-clubs]}, player2: {tricks: 3, hand: [ace-of-clubs]}, answers: [%s]}"
                        .formatted(pack, answer),
                    CLASSIC)
                .table()
                .lastMove();

    assertThat(marksAfter.apply("Score")).map(Preview.Tag::text).containsExactly("+2");
    assertThat(marksAfter.apply("Turn it down")).isEmpty();
    assertThat(marksAfter.apply("Deal")).isEmpty();
  }
}
