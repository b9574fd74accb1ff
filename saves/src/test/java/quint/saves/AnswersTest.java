package quint.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static quint.saves.TestGames.cards;
import static quint.saves.TestGames.table;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.engine.Zone;

class AnswersTest {
  private static final String PRIOR =
      """
      player1: {board: [scribe], hand: [pilgrim, prior, prior]}
      player2: {board: [scribe=6, novice, abbot]}
      answers:\s""";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[2, 2, 3]",
        "[prior, slot 2, their scribe]",
        "[Prior, Slot 2, player2's scribe]",
        "[my hand 3, my slot 2, scribe = 6]",
        "[prior, slot 2, Scribe on Player 2's board]",
        "[prior, slot 2, opponent's board slot 1]",
        "['prior', '2', scribe in player2's board slot 1]"
      })
  void anAnswerIsANumberOrWords(String answers) {
    Table table = table(PRIOR + answers);

    assertThat(cards(table, PlayerId.PLAYER1, Zone.BOARD)).containsExactly("scribe", "prior");
    assertThat(cards(table, PlayerId.PLAYER2, Zone.BOARD)).containsExactly("novice", "abbot");
  }

  @Test
  void wordsThatFitTwoCardsAreRefusedWithWhatToWriteInstead() {
    assertThatThrownBy(() -> table(PRIOR + "[prior, slot 2, scribe]"))
        .hasMessageContaining("Write one of: player1's scribe, player2's scribe.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "my abbot",
        "their hand abbot",
        "abbot slot 1",
        "novice",
        "slot",
        "0",
        "-1",
        "abbot=3"
      })
  void everyWordMustBeTrueOfTheAnswer(String answer) {
    assertThatThrownBy(() -> table(PRIOR + "[prior, slot 2, " + answer + "]"))
        .hasMessageContaining("is not an answer here");
  }

  @Test
  void aForcedPromptTakesNoAnswer() {
    Table table = table("{player1: {hand: [pilgrim, abbot]}, answers: [pilgrim]}");

    assertThat(cards(table, PlayerId.PLAYER1, Zone.BOARD)).containsExactly("pilgrim");
    assertThat(table.turn()).isEqualTo(2);
  }

  @Test
  void atANumberPromptANumberIsTheAmount() {
    Table table = table("{pack: oddities, player1: {hand: [beggar]}, answers: [2]}");

    assertThat(cards(table, PlayerId.PLAYER1, Zone.BOARD)).containsExactly("beggar", "alms=2");
  }
}
