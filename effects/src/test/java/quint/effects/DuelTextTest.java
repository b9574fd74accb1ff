package quint.effects;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The generated text of cards with keywords, abilities, verbs and responses. */
class DuelTextTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      wall    | Guard, Armour 1.
      slinger | Sling (exhaust this card; only if this card isn't new): deal 1 damage to your opponent or a card on your opponent's board.
      jailer  | When you play this, put a card from your opponent's board into its owner's exile, and remember it. When this card leaves the board, put each remembered card onto its owner's board.
      altar   | Offer (discard a creature on your board): deal X damage to your opponent, where X is its attack.
      pit     | When your opponent would attack, turn this card face up, prevent the attack, deal 3 damage to the attacking card, then discard this card.
      growth  | Choose a card on your board. Give +3 attack and +3 health to it. Give Warded to it.
      deny    | Play this only when your opponent plays a card. Cancel it.
      study   | To play this, discard another card from your hand, then pay 2 life. Draw three cards.
      drum    | Use (exhaust a creature on your board): gain 1 life. While this card is in your hand, it has -X cost, where X is the number of cards on your board.
      """)
  void aCardReadsAsPrinted(String card, String text) {
    assertThat(Duel.PACK.rules().components().kind(card).orElseThrow().text()).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      play: [choose-card: any.board where creature except this, discard] | Discard another creature on either board.
      play: [discard: my.board where wounds > 0] | Discard all cards on your board with wounds.
      play: [discard: my.board where poison >= 2] | Discard all cards on your board with 2 or more poison.
      bonus: {card: this, where: wounds > 0, to: attack, by: 2} | This card has +2 attack while it has wounds.
      triggers: [{when: card-played, by: opponent, do: [turn-up: this, discard]}] | When your opponent plays a card, turn this card face up, then discard the played card.
      """)
  void aScriptReadsAsPrinted(String script, String text) {
    Pack pack = Trial.compile(Duel.YAML + "  trial:\n    " + script + "\n");
    assertThat(pack.rules().components().kind("trial").orElseThrow().text()).isEqualTo(text);
  }
}
