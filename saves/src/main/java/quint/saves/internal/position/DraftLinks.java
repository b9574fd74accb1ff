package quint.saves.internal.position;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Supplier;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.engine.Card;
import quint.engine.Components;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.Table;
import quint.engine.Zone;

/** The links that a position gives its cards. They are followed once every card has its place. */
final class DraftLinks {
  private final Problems problems;

  /** Equal cards may have different links. */
  private final IdentityHashMap<Card, WrittenCard> written = new IdentityHashMap<>();

  DraftLinks(Problems problems) {
    this.problems = problems;
  }

  void note(Card card, WrittenCard words) {
    if (words.details().has(WrittenCard.ATTACHED_TO)
        || words.details().has(WrittenCard.REMEMBERS)) {
      written.put(card, words);
    }
  }

  /** Gives the cards of a draft their links. {@code bare} gives its table without them. */
  void addTo(TableDraft draft, Supplier<Table> bare) {
    if (written.isEmpty()) {
      return;
    }
    Table table = bare.get();
    for (Pile pile : table.components().piles()) {
      List<Card> cards = draft.cards(pile);
      int slot = 0;
      int marker = draft.size(pile);
      for (int at = 0; at < cards.size(); at++) {
        Card card = cards.get(at);
        Place place = pile.at(card.kind().isMarker() ? marker++ : slot++);
        WrittenCard words = written.get(card);
        if (words != null) {
          cards.set(at, problems.attempt(() -> linked(card, words, place, table), card));
        }
      }
    }
  }

  private static Card linked(Card card, WrittenCard words, Place place, Table table) {
    List<Place> hosts = follow(words, WrittenCard.ATTACHED_TO, place, table);
    if (hosts.size() > 1) {
      throw words
          .details()
          .require(WrittenCard.ATTACHED_TO)
          .error("a card can be attached to only one other");
    }
    return card.withLinks(
        hosts.isEmpty() ? null : hosts.get(0), follow(words, WrittenCard.REMEMBERS, place, table));
  }

  private static List<Place> follow(WrittenCard words, String key, Place from, Table table) {
    Components game = table.components();
    boolean marker = words.card().kind().isMarker();
    String where =
        key.equals(WrittenCard.REMEMBERS)
            ? "on a board or in a pile like a discard pile"
            : "on a board";
    List<Place> found = new ArrayList<>();
    for (Node other : words.linked(key)) {
      if (game.isBasic() && !marker) {
        throw other.error(
            words.card().id() + " is not a marker, so it can't be attached to a card");
      } else if (game.isBasic()
          && Notation.place(other.text())
              .filter(place -> game.piles().contains(place.pile()))
              .isEmpty()) {
        throw other.error("a place is needed here, such as \"player1 board 2\"");
      } else if (game.rule(from.pile()).like() != Zone.BOARD
          || (marker && key.equals(WrittenCard.REMEMBERS))) {
        throw other.error("only a card on a board can have " + Names.quote(key));
      }
      List<Place> meant =
          WrittenCard.meant(other, key, from, table).stream()
              .filter(place -> !found.contains(place))
              .toList();
      if (meant.isEmpty()) {
        throw other.error(
            "%s fits no other card %s. Write its name, or a place such as \"player1 board 2\"."
                .formatted(Names.quote(other.text()), where));
      }
      Place place = meant.get(0);
      Zone like = game.rule(place.pile()).like();
      if (place.index() >= table.cards(place.pile()).size()) {
        throw other.error("there is no card in " + place);
      } else if (meant.size() > 1
          && (like == Zone.BOARD
              || meant.stream()
                  .anyMatch(
                      twin ->
                          !twin.pile().equals(place.pile())
                              || !table.card(twin).equals(table.card(place))))) {
        throw other.error(
            "%s could mean more than one card. Write one of: %s."
                .formatted(
                    Names.quote(other.text()),
                    String.join(", ", meant.stream().limit(10).map(Notation::of).toList())));
      } else if (!marker
          && (place.equals(from)
              || !(like == Zone.BOARD
                  || (like == Zone.DISCARD && key.equals(WrittenCard.REMEMBERS))))) {
        throw other.error("this must be another card " + where);
      }
      found.add(place);
    }
    return found;
  }
}
