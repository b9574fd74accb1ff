package quint.client.internal.editor;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import quint.client.internal.editor.MutableTable.Entry;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.engine.Attribute;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.CounterRule;
import quint.engine.Dice;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.PlayerSet;
import quint.engine.Refusal;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.engine.internal.CardStateText;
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

  /** The same cards under other options, or a new deal if the table itself is another. */
  DraftPosition withSetup(GameSetup changes) {
    Pack changed = pack.with(changes);
    return MutableTable.fits(table, changed.rules().components())
        ? new DraftPosition(
            changed, new MutableTable(table).useCardsOf(changed.rules().components()).build(), seed)
        : of(changed, Transcript.newGame(changed.rules(), seed).settled());
  }

  /** The number of cards in a pile, without markers. */
  int size(Pile pile) {
    return table.row(pile).size();
  }

  boolean hasRoom(Pile pile) {
    return !pile.name().equals(PileRule.PLAYING)
        && size(pile) < table.components().rule(pile).access().limit();
  }

  /** Where the counters lie, the table's first. */
  List<Place> counters() {
    return table.components().piles().stream()
        .sorted(Comparator.comparing(pile -> pile.holder() != null))
        .flatMap(pile -> IntStream.range(size(pile), table.cards(pile).size()).mapToObj(pile::at))
        .filter(place -> table.card(place).kind().role() == CardKind.Role.COUNTER)
        .toList();
  }

  boolean canChangeValue(Place place) {
    return table.card(place).kind().isMarker()
        || (table.components().hasValue(table.card(place).kind())
            && table.components().rule(place.pile()).access().keepsValues());
  }

  /**
   * All that a counter can hold as a turn begins, such as the suits. Empty if the card's value is a
   * number.
   */
  List<Integer> namedValues(Place place) {
    Card card = table.card(place);
    List<Integer> phases = INTERNALS.program(pack.rules()).code().phasesWithTurns();
    if (card.id().equals(CounterRule.PHASE) && !phases.isEmpty()) {
      return phases;
    }
    CounterRule rule = table.components().counter(card.id());
    IntStream values =
        switch (rule.type()) {
          case NUMBER -> IntStream.empty();
          case YES_OR_NO -> IntStream.of(0, 1);
          case PLAYER -> IntStream.rangeClosed(0, table.components().players().size());
          case ATTRIBUTE ->
              IntStream.concat(
                  IntStream.of(Attribute.NONE),
                  Objects.requireNonNull(rule.attribute()).values().stream()
                      .mapToInt(Attribute.Value::number));
        };
    return values.filter(card.kind().range()::contains).boxed().toList();
  }

  /** A value as the card or the counter at a place would show it. */
  String valueText(Place place, int value) {
    return table.components().counter(table.card(place).id()).text(value);
  }

  boolean canTurnOver(Place place) {
    return !table.components().isBasic() && !table.card(place).kind().isMarker();
  }

  DraftPosition turnedOver(Place place) {
    require(canTurnOver(place), "That can't lie face down.");
    Card card = table.card(place);
    PlayerId holder = place.holder();
    // A player knows the trap that they have laid.
    PlayerSet known =
        holder != null && !card.faceDown() && CardStateText.isUsedBy(table.components())
            ? PlayerSet.of(holder)
            : card.knownTo();
    return edited(
        cards ->
            cards.at(place).card =
                new Card(card.kind(), card.value(), known, null, !card.faceDown(), card.owner())
                    .withNumbers(card.numbers()));
  }

  /** Who can have played the card at a place, if its pile notes that. Empty stands for nobody. */
  List<Optional<PlayerId>> possiblePlayers(Place place) {
    Components components = table.components();
    List<Optional<PlayerId>> players = new ArrayList<>();
    if (canTurnOver(place) && MutableTable.notesOwner(components, place.pile())) {
      components.players().stream()
          .filter(player -> player != place.holder())
          .forEach(player -> players.add(Optional.of(player)));
      if (components.rule(place.pile()).look() != PileRule.Look.TRICK) {
        players.add(Optional.empty());
      }
    }
    return players;
  }

  DraftPosition owner(Place place, Optional<PlayerId> player) {
    require(possiblePlayers(place).contains(player), "Nobody has played a card that lies there.");
    return edited(cards -> cards.at(place).set(table.card(place).faceDown(), player.orElse(null)));
  }

  /** Goes as near as the card's range allows. */
  DraftPosition withValue(Place place, int value) {
    require(canChangeValue(place), "A card there always has its printed value.");
    List<Integer> named = namedValues(place);
    require(named.isEmpty() || named.contains(value), "That holds no number. + and − change it.");
    MutableTable cards = new MutableTable(table);
    Card card = table.card(place);
    cards.at(place).card = card.withValue(card.kind().range().clamp(value));
    return with(cards.build());
  }

  /** At a basic table, a card that changes sides sends another back, so that the counts hold. */
  DraftPosition move(Place from, Place to) {
    requireNoMarker(from);

    require(
        from.pile().equals(to.pile()) || hasRoom(to.pile()),
        "There is no room there. Swap it with a card instead.");
    MutableTable cards = new MutableTable(table);
    Entry entry = cards.take(from);
    cards.put(entry, to);
    if (changesSides(from, to) && isCounted(entry)) {
      repay(cards, from, to, entry);
    }
    return with(cards.build());
  }

  /** Exchanges two cards of different collections. */
  DraftPosition swap(Place one, Place other) {
    requireNoMarker(one);
    requireNoMarker(other);
    require(!one.pile().equals(other.pile()), "They are in the same collection.");
    MutableTable cards = new MutableTable(table);
    Entry first = cards.take(one);
    Entry second = cards.take(other);
    cards.put(first, other);
    cards.put(second, one);
    if (changesSides(one, other) && isCounted(first) != isCounted(second)) {
      if (isCounted(first)) {
        repay(cards, one, other, first);
      } else {
        repay(cards, other, one, second);
      }
    }
    return with(cards.build());
  }

  /** The kinds that play can bring into the game, and of which this player can have one more. */
  List<CardKind> addable(PlayerId player) {
    return table.components().kinds().stream().filter(kind -> isAddable(player, kind)).toList();
  }

  private boolean isAddable(PlayerId player, CardKind kind) {
    int inBox = kind.supply() + table.components().startingPiles(kind).size() * kind.copies();
    return switch (kind.role()) {
      case CARD -> kind.isGained() && (kind.supply() == 0 || count(kind) < inBox);
      case COUNTER ->
          (table.components().isBasic() || kind.isGained())
              && table.markers(Pile.of(player, Zone.BOARD)).stream()
                  .noneMatch(card -> card.id().equals(kind.id()));
      case EFFECT -> true;
    };
  }

  /** Where {@link #add} puts a card. */
  Place placeFor(PlayerId player, CardKind kind) {
    Zone zone =
        kind.isMarker()
            ? Zone.BOARD
            : hasRoom(Pile.of(player, Zone.HAND)) ? Zone.HAND : Zone.DISCARD;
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

  /** Puts a lasting effect or a card on a card of a board, or takes it off if it is on that one. */
  DraftPosition attach(Place marker, Place host) {
    require(
        table.card(marker).kind().role() == CardKind.Role.EFFECT
            || (!new DraftCard(this, marker).numbers().isEmpty() && !marker.equals(host)),
        "That can't be put on a card.");
    require(
        table.components().rule(host.pile()).like() == Zone.BOARD
            && !table.card(host).kind().isMarker(),
        "A lasting effect goes on a card of a board.");
    return edited(
        cards ->
            cards.at(marker).host = host.equals(table.card(marker).host()) ? null : cards.at(host));
  }

  /** Every card but the markers goes back under its deck. */
  DraftPosition cleared() {
    MutableTable cards = new MutableTable(table);
    table.components().piles().stream()
        .filter(pile -> !pile.is(Zone.DECK))
        .sorted(Comparator.comparing(pile -> !pile.is(Zone.BOARD)))
        .forEach(cards::empty);
    return with(cards.build());
  }

  /** Every deck in a new order, and a new seed for every later shuffle. */
  DraftPosition shuffled(long newSeed) {
    Dice dice = new Dice(newSeed);
    MutableTable cards = new MutableTable(table);
    for (Pile pile : table.components().piles()) {
      if (table.components().rule(pile).like() == Zone.DECK) {
        List<Entry> deck = cards.in(pile);
        deck.forEach(
            entry -> entry.card = Card.of(entry.card.kind()).withValue(entry.card.value()));
        dice.shuffle(deck);
      }
    }
    return new DraftPosition(pack, cards.build(), newSeed);
  }

  /** Whether a move is one that must be repaid, as between the two even sides of a basic table. */
  boolean changesSides(Place from, Place to) {
    return table.components().isBasic() && from.holder() != to.holder();
  }

  /**
   * Sends back the card that matters least: the last of the deck, else of the discards or the hand.
   */
  private static void repay(MutableTable cards, Place from, Place to, Entry received) {
    for (Zone zone : List.of(Zone.DECK, Zone.DISCARD, Zone.HAND)) {
      List<Entry> entries = cards.in(Pile.of(to.holder(), zone));
      for (int index = entries.size() - 1; index >= 0; index--) {
        if (isCounted(entries.get(index)) && !entries.get(index).equals(received)) {
          cards.putUnder(entries.remove(index), Pile.of(from.holder(), Zone.DECK));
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
    return table.components().piles().stream()
        .flatMap(pile -> table.cards(pile).stream())
        .filter(card -> card.id().equals(kind.id()))
        .count();
  }

  DraftPosition edited(Consumer<MutableTable> edit) {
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

  static void require(boolean allowed, String otherwise) {
    if (!allowed) {
      throw new Refusal(otherwise);
    }
  }
}
