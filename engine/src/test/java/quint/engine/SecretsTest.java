package quint.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static quint.engine.Box.TABLE;
import static quint.engine.Box.mine;
import static quint.engine.Box.move;
import static quint.engine.Player.PLAYER1;
import static quint.engine.Player.PLAYER2;
import static quint.engine.Zone.BOARD;
import static quint.engine.Zone.DECK;
import static quint.engine.Zone.HAND;

import org.junit.jupiter.api.Test;

class SecretsTest {
  @Test
  void aHandIsSeenOnlyByItsHolderAndADeckByNobody() {
    assertThat(TABLE.seenBy(PLAYER1).cards(PLAYER1, HAND)).hasToString("[ace]");
    assertThat(TABLE.seenBy(PLAYER2).cards(PLAYER1, HAND)).hasToString("[?]");
    assertThat(TABLE.seenBy(PLAYER1).cards(PLAYER1, DECK)).hasToString("[?, ?]");
  }

  @Test
  void onlyTheDrawerSeesWhatIsDrawn() {
    Event draw = move("ace", mine(DECK, 0), mine(HAND, 1), Event.Reason.DRAW);
    assertThat(TABLE.redact(draw, PLAYER1)).isEqualTo(draw);
    assertThat(TABLE.redact(draw, PLAYER2))
        .isEqualTo(move("?", mine(DECK, 0), mine(HAND, 1), Event.Reason.DRAW));
  }

  @Test
  void aCardThatWasSeenStaysKnown() {
    Table after = TABLE.after(move("ace", mine(BOARD, 0), mine(HAND, 1), Event.Reason.MOVE));
    assertThat(after.seenBy(PLAYER2).cards(PLAYER1, HAND)).hasToString("[?, ace]");
  }

  @Test
  void aCardCannotBeFollowedThroughAShuffle() {
    Event deep = move("ace", mine(BOARD, 0), mine(DECK, 2), Event.Reason.SHUFFLE);
    Event shallow = move("ace", mine(BOARD, 0), mine(DECK, 1), Event.Reason.SHUFFLE);
    assertThat(TABLE.redact(deep, PLAYER1)).isEqualTo(TABLE.redact(shallow, PLAYER1));
    assertThat(TABLE.after(deep).seenBy(PLAYER1)).isEqualTo(TABLE.after(shallow).seenBy(PLAYER1));
  }

  @Test
  void thePlaceOfAPickIsToldOnlyAmongCardsThatTheViewerCannotTellApart() {
    Table drawn = TABLE.after(move("ace", mine(DECK, 0), mine(HAND, 1), Event.Reason.DRAW));
    Table returned = TABLE.after(move("ace", mine(BOARD, 0), mine(HAND, 1), Event.Reason.MOVE));

    assertThat(drawn.redact(pick("ace", 1), PLAYER2)).isEqualTo(pick("?", 1));
    assertThat(returned.redact(pick("ace", 1), PLAYER2)).isEqualTo(pick("?", 0));
    assertThat(returned.redact(pick("ace", 0), PLAYER2)).isEqualTo(pick("?", 0));
  }

  private static Event pick(String card, int index) {
    return new Event.Choose(
        PLAYER1, Event.Manner.ASKED, new Answer.Pick(mine(HAND, index), card), Audience.NOBODY);
  }

  @Test
  void aRevealIsForItsAudienceAlone() {
    Event peek =
        new Event.Choose(
            PLAYER1, Event.Manner.SHOWN, new Answer.Pick(mine(DECK, 1), "deuce"), Audience.PLAYER2);
    assertThat(TABLE.after(peek).seenBy(PLAYER2).cards(PLAYER1, DECK)).hasToString("[?, deuce]");
    assertThat(TABLE.after(peek).seenBy(PLAYER1).cards(PLAYER1, DECK)).hasToString("[?, ?]");
    assertThat(TABLE.redact(peek, PLAYER1).toString()).doesNotContain("deuce");
  }
}
