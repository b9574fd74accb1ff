package quint.client.internal.editor;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import quint.client.internal.editor.MutableTable.Entry;
import quint.client.internal.table.Hotspot;
import quint.effects.Pack;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Dice;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Refusal;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.saves.internal.position.PositionText;

/**
 * A position that is being edited. Every edit gives a well-formed one, or throws a {@link Refusal}
 * in words fit to show: cards are never made or lost unless the pack's rules can do that too.
 */
record DraftPosition(Pack pack, Table table, long seed) {
  /** The table at the start of a game's last turn, since that is what a position is. */
  static DraftPosition of(Pack pack, Transcript game) {
    return new DraftPosition(pack, PositionText.lastTurn(game).start(), game.seed());
  }

  Transcript transcript() {
    return Transcript.from(pack.rules(), table, seed);
  }

  DraftPosition withActive(PlayerId player) {
    return edited(cards -> cards.active = player);
  }

  /** Goes as near as the pack's turn limit allows. */
  DraftPosition withTurn(int turn) {
    return edited(cards -> cards.turn = Math.max(1, Math.min(turn, pack.rules().turnLimit())));
  }

  /** The number of cards in a collection, without markers. */
  int size(PlayerId player, Zone zone) {
    return (zone == Zone.BOARD
            ? table.row(Pile.of(player, Zone.BOARD))
            : table.cards(Pile.of(player, zone)))
        .size();
  }

  boolean hasRoom(PlayerId player, Zone zone) {
    return size(player, zone) < table.components().zone(zone).limit();
  }

  boolean canChangeValue(Place place) {
    return table.card(place).kind().isMarker()
        || table.components().zone(place.zone()).keepsValues();
  }

  /** Goes as near as the card's range allows. */
  DraftPosition withValue(Place place, int value) {
    require(canChangeValue(place), "A card there always has its printed value.");
    MutableTable cards = new MutableTable(table);
    Card card = table.card(place);
    cards.at(place).card = card.withValue(card.kind().range().clamp(value));
    return with(cards.build());
  }

  /** A card that changes sides sends another one back, so that each player keeps their count. */
  DraftPosition move(Place from, Place to) {
    requireNoMarker(from);

    require(
        Hotspot.sameRow(from, to) || hasRoom(to.holder(), to.zone()),
        "There is no room there. Swap it with a card instead.");
    MutableTable cards = new MutableTable(table);
    Entry entry = cards.take(from);
    cards.put(entry, to);
    if (from.holder() != to.holder() && isCounted(entry)) {
      repay(cards, to.holder(), entry);
    }
    return with(cards.build());
  }

  /** Exchanges two cards of different collections. */
  DraftPosition swap(Place one, Place other) {
    requireNoMarker(one);
    requireNoMarker(other);
    require(!Hotspot.sameRow(one, other), "They are in the same collection.");
    MutableTable cards = new MutableTable(table);
    Entry first = cards.take(one);
    Entry second = cards.take(other);
    cards.put(first, other);
    cards.put(second, one);
    if (one.holder() != other.holder() && isCounted(first) != isCounted(second)) {
      repay(cards, (isCounted(first) ? other : one).holder(), isCounted(first) ? first : second);
    }
    return with(cards.build());
  }

  /** The kinds that play can bring into the game, and of which this player can have one more. */
  List<CardKind> addable(PlayerId player) {
    return table.components().kinds().stream().filter(kind -> isAddable(player, kind)).toList();
  }

  private boolean isAddable(PlayerId player, CardKind kind) {
    int inBox = kind.supply() + 2 * kind.copies();
    return switch (kind.role()) {
      case CARD -> kind.isGained() && (kind.supply() == 0 || count(kind) < inBox);
      case COUNTER ->
          table.markers(Pile.of(player, Zone.BOARD)).stream()
              .noneMatch(card -> card.id().equals(kind.id()));
      case EFFECT -> true;
    };
  }

  /** Where {@link #add} puts a card. */
  Place placeFor(PlayerId player, CardKind kind) {
    Zone zone =
        kind.isMarker() ? Zone.BOARD : hasRoom(player, Zone.HAND) ? Zone.HAND : Zone.DISCARD;
    return new Place(Pile.of(player, zone), table.cards(Pile.of(player, zone)).size());
  }

  DraftPosition add(PlayerId player, CardKind kind) {
    require(addable(player).contains(kind), "There is no more of " + kind.name() + " to be had.");
    return edited(cards -> cards.put(new Entry(Card.of(kind)), placeFor(player, kind)));
  }

  boolean canRemove(Place place) {
    return table.card(place).kind().isGained();
  }

  DraftPosition remove(Place place) {
    require(
        canRemove(place),
        table.card(place).kind().name() + " is always in the game, so it can't be removed.");
    return edited(cards -> cards.dropMarkersOn(cards.take(place)));
  }

  /** Puts a lasting effect on a card of a board, or takes it off if it is on that one. */
  DraftPosition attach(Place marker, Place host) {
    require(
        table.card(marker).kind().role() == CardKind.Role.EFFECT,
        "Only a lasting effect can be put on a card.");
    require(
        host.zone() == Zone.BOARD && !table.card(host).kind().isMarker(),
        "A lasting effect goes on a card of a board.");
    return edited(
        cards ->
            cards.at(marker).host = host.equals(table.card(marker).host()) ? null : cards.at(host));
  }

  /** Every card but the markers goes back under its holder's deck. */
  DraftPosition cleared() {
    MutableTable cards = new MutableTable(table);
    for (PlayerId player : PlayerId.first(2)) {
      for (Zone zone : List.of(Zone.BOARD, Zone.HAND, Zone.DISCARD)) {
        cards.moveAll(player, zone, Zone.DECK);
      }
    }
    return with(cards.build());
  }

  /** Both decks in a new order, and a new seed for every later shuffle. */
  DraftPosition shuffled(long newSeed) {
    Dice dice = new Dice(newSeed);
    MutableTable cards = new MutableTable(table);
    for (PlayerId player : PlayerId.first(2)) {
      List<Entry> deck = cards.in(player, Zone.DECK);
      deck.forEach(entry -> entry.card = Card.of(entry.card.kind()).withValue(entry.card.value()));
      dice.shuffle(deck);
    }
    return new DraftPosition(pack, cards.build(), newSeed);
  }

  /**
   * Sends back the card that matters least: the last of the deck, else of the discards or the hand.
   */
  private static void repay(MutableTable cards, PlayerId debtor, Entry received) {
    for (Zone zone : List.of(Zone.DECK, Zone.DISCARD, Zone.HAND)) {
      List<Entry> entries = cards.in(debtor, zone);
      for (int index = entries.size() - 1; index >= 0; index--) {
        if (isCounted(entries.get(index)) && !entries.get(index).equals(received)) {
          cards.putUnderDeck(entries.remove(index), debtor.opponent());
          return;
        }
      }
    }
    throw new Refusal("That side has no card to give in return. Swap it with one instead.");
  }

  private static boolean isCounted(Entry entry) {
    return !entry.card.kind().isGained();
  }

  private long count(CardKind kind) {
    return PlayerId.first(2).stream()
        .flatMap(
            player ->
                Stream.of(Zone.values())
                    .flatMap(zone -> table.cards(Pile.of(player, zone)).stream()))
        .filter(card -> card.id().equals(kind.id()))
        .count();
  }

  private DraftPosition edited(Consumer<MutableTable> edit) {
    MutableTable cards = new MutableTable(table);
    edit.accept(cards);
    return with(cards.build());
  }

  private DraftPosition with(Table changed) {
    return new DraftPosition(pack, changed, seed);
  }

  private void requireNoMarker(Place place) {
    require(!table.card(place).kind().isMarker(), "A marker stays at the end of its board.");
  }

  private static void require(boolean allowed, String otherwise) {
    if (!allowed) {
      throw new Refusal(otherwise);
    }
  }
}
