package quint.client.internal.studio;

import java.util.List;
import java.util.stream.IntStream;
import quint.client.internal.editor.MutableTable;
import quint.client.internal.editor.MutableTable.Entry;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.Table;
import quint.engine.Zone;

/**
 * The changes that a designer can make to a sandbox's table between turns. Unlike the table
 * editor's, they may make more copies of a card than the pack has.
 */
final class SandboxEdits {
  private SandboxEdits() {}

  /** The same table with another version of its cards. Those that are gone are left out. */
  static Table under(Components components, Table table) {
    MutableTable cards = new MutableTable(table);
    cards.useCardsOf(components);
    return cards.build(table.turn(), table.active());
  }

  /** Whoever is handed a card gets the turn, so that it can be played at once. */
  static Table adding(Table table, CardKind kind, Player player, Zone zone) {
    MutableTable cards = new MutableTable(table);
    List<Entry> deck = cards.in(player, Zone.DECK);
    IntStream.range(0, deck.size())
        .filter(at -> deck.get(at).card().id().equals(kind.id()))
        .max()
        .ifPresent(deck::remove);
    cards.put(
        new Entry(Card.of(kind)),
        new Place(player, zone, zone == Zone.DECK ? 0 : Integer.MAX_VALUE));
    return cards.build(table.turn(), zone == Zone.HAND ? player : table.active());
  }

  /** An emptied deck goes to the discard pile. Counters stay, and attached effects end. */
  static Table emptying(Table table, Player player, Zone zone) {
    MutableTable cards = new MutableTable(table);
    Place end = new Place(player, zone == Zone.DECK ? Zone.DISCARD : Zone.DECK, Integer.MAX_VALUE);
    long count = table.cards(player, zone).stream().filter(card -> !card.kind().isMarker()).count();
    for (long moved = 0; moved < count; moved++) {
      cards.put(cards.take(new Place(player, zone, 0)), end);
    }
    return cards.build(table.turn(), table.active());
  }
}
