package quint.studio.internal.balance;

import java.util.List;
import java.util.Optional;
import quint.effects.Deck;

/**
 * How the decks of a run did, against all the others and against each.
 *
 * @param decks none unless several met
 */
public record DeckTable(BalanceReport report, List<Deck> decks) {
  /** The share of its decided games that a deck won. Empty if it had none. */
  public Optional<Figure> overall(Deck deck) {
    return report.figure(Measure.ofDeck(deck));
  }

  /** The share that a deck won, of the games in which either it or the other did. */
  public Optional<Figure> matchup(Deck deck, Deck against) {
    return report.figure(Measure.ofMatchup(deck, against));
  }
}
