package quint.presenter.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;
import quint.engine.Card;
import quint.engine.Transcript;

class WinningCardsTest {
  @Test
  void withNothingLaidOutTheyAreTheWinnersLastCards() {
    Transcript won =
        FakeFrontEnd.position(
                """
        pack: crazy-eights
        player1: {hand: [two-of-clubs]}
        player2: {hand: [king-of-hearts, queen-of-hearts]}
        table: {discard: [five-of-clubs]}
        answers: [two-of-clubs]
        """)
            .transcript()
            .settled();
    assertThat(WinningCards.of(won, won.table().result(), Set.of()))
        .map(Card::id)
        .containsExactly("two-of-clubs");
  }
}
