package quint.studio.internal.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import quint.effects.Deck;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.effects.internal.DeckRules;
import quint.engine.Rules;

/**
 * The decks that a check plays: the pack's own, and further ones for the cards that those leave
 * out.
 */
final class TrialDecks {
  /** Each is compiled, so a pack with thousands of cards is not tried whole. */
  private static final int MOST_SEATINGS = 24;

  private final Pack pack;
  private final List<Deck> decks;
  private final List<DeckRules.Limit> unfit = new ArrayList<>();
  private boolean complete = true;

  TrialDecks(Pack pack) {
    this.pack = pack;
    this.decks = new ArrayList<>(pack.decks());
    DeckRules.of(pack).ifPresent(this::addMissingCards);
    complete &= decks.size() <= MOST_SEATINGS;
  }

  /** Each deck in the first seat, with those that follow it in the others. */
  List<Rules> seatings() {
    return decks.isEmpty()
        ? List.of(pack.rules())
        : IntStream.range(0, Math.min(decks.size(), MOST_SEATINGS))
            .mapToObj(
                first ->
                    IntStream.range(0, pack.setup().players())
                        .mapToObj(seat -> decks.get((first + seat) % decks.size()))
                        .toList())
            .map(seated -> pack.with(GameSetup.ofDecks(seated)).rules())
            .toList();
  }

  /** Whether every card that a legal deck can have is in one of them. */
  boolean isComplete() {
    return complete;
  }

  /** The cards that are allowed in a deck, though their factions leave no way to fill one. */
  List<DeckRules.Limit> unfit() {
    return unfit;
  }

  private void addMissingCards(DeckRules rules) {
    for (DeckRules.Limit card : rules.cards()) {
      if (card.most() > 0 && isMissing(card)) {
        if (decks.size() + unfit.size() >= MOST_SEATINGS) {
          complete = false;
          return;
        }
        Deck deck = around(card, rules);
        if (deck.copies(card.id()) > 0 && rules.check(deck).isEmpty()) {
          decks.add(deck);
        } else {
          unfit.add(card);
        }
      }
    }
  }

  private boolean isMissing(DeckRules.Limit card) {
    return decks.stream().allMatch(deck -> deck.copies(card.id()) == 0);
  }

  /** A deck with a card, then with other missing ones, then with whatever fits. */
  private Deck around(DeckRules.Limit first, DeckRules rules) {
    int size = rules.size().clamp(decks.get(0).size());
    List<DeckRules.Limit> order =
        rules.cards().stream()
            .sorted(
                Comparator.comparing((DeckRules.Limit card) -> !card.equals(first))
                    .thenComparing(card -> !isMissing(card)))
            .toList();
    Deck deck = new Deck("Trial", "", Map.of());
    for (int most : List.of(2, DeckRules.MOST_CARDS)) {
      for (DeckRules.Limit card : order) {
        int copies =
            Math.min(Math.min(most, card.most()), deck.copies(card.id()) + size - deck.size());
        if (copies > deck.copies(card.id()) && rules.hasRoomFor(deck, card)) {
          deck = deck.with(card.id(), copies);
        }
      }
    }
    return deck;
  }
}
