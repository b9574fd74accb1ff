package quint.engine.internal;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import quint.engine.Card;
import quint.engine.Event;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.PlayerSet;
import quint.engine.Refusal;
import quint.engine.internal.program.CardLink;
import quint.engine.internal.program.Catalog;
import quint.engine.internal.program.ReadOnlyTable;

/** Turns a table's cards into the public {@link Card}s, and lays a table out from those. */
public final class CardRecords {
  private CardRecords() {}

  public static Card read(TableState table, int card) {
    Catalog catalog = table.catalog;
    Map<String, Integer> numbers = new HashMap<>();
    table
        .states
        .numbers(card)
        .forEach((index, value) -> numbers.put(catalog.numbers().get(index).id(), value));
    int host =
        Arrays.stream(table.linked(card, CardLink.ATTACHED)).findFirst().orElse(table.host(card));
    boolean faceDown = table.isFaceDown(card);
    return new Card(
        catalog.kind(table.kind(card)),
        table.value(card),
        new PlayerSet(
            table.flags(card) & CardFlags.KNOWN & ~table.viewers(table.pile(card), faceDown)),
        host == ReadOnlyTable.NONE ? null : table.place(host),
        faceDown,
        table.owner(card) == ReadOnlyTable.NONE ? null : PlayerId.of(table.owner(card)),
        numbers,
        table.states.isEmpty()
            ? List.of()
            : table
                .inOrder(Arrays.stream(table.linked(card, CardLink.REMEMBERS)))
                .map(table::place)
                .toList());
  }

  /** Adds a card to a table that is being laid out. */
  public static void lay(TableState table, Place place, Card card) {
    Catalog catalog = table.catalog;
    int laid =
        table.apply(
            new Event.MoveCard(
                card.id(),
                null,
                place,
                Event.Reason.CREATE,
                null,
                card.kind().isMarker() ? card.host() : null));
    if (card.isChanged()) {
      table.apply(new Event.ChangeValue(card.id(), place, card.kind().value(), card.value(), null));
    }
    card.numbers()
        .forEach(
            (id, value) -> {
              int printed = catalog.numbers().get(catalog.indexOfNumber(id)).printedOn(card.kind());
              table.apply(
                  new Event.ChangeValue(card.id(), place, printed, value, null, id, null, false));
            });
    PlayerId owner = card.owner();
    if (card.knownTo().bits() > catalog.everyone()
        || (owner != null && owner.ordinal() >= catalog.players())) {
      throw new Refusal(card.id() + " in " + place + " names a player who is not in this game");
    }
    table.setFlags(
        laid,
        (card.faceDown() ? CardFlags.FACE_DOWN : 0)
            | (owner == null ? 0 : owner.number() << CardFlags.OWNER_SHIFT));
    table.show(laid, card.knownTo().bits() | table.viewers(table.pile(laid), card.faceDown()));
  }

  /** Gives a card that has been laid its links, once all the cards are there. */
  public static void layLinks(TableState table, Place place, Card card) {
    Place host = card.host();
    if (host != null && !card.kind().isMarker()) {
      link(table, place, card, CardLink.ATTACHED, host);
    }
    card.remembered().forEach(other -> link(table, place, card, CardLink.REMEMBERS, other));
  }

  private static void link(TableState table, Place place, Card card, CardLink link, Place other) {
    table.apply(new Event.ChangeValue(card.id(), place, 0, 1, null, link.id(), other, false));
  }
}
