package quint.client.internal.editor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Refusal;
import quint.engine.Table;
import quint.engine.Zone;
import quint.engine.internal.CardStateText;

/** A table whose cards can be moved freely. Links between cards follow them as they move. */
public final class MutableTable {
  /** One card. It is known by its identity, since equal cards may lie side by side. */
  static final class Entry {
    Card card;
    @Nullable Entry host;
    final List<Entry> remembered = new ArrayList<>();

    /** Where it lay last, unless it is new. */
    private @Nullable Pile from;

    Entry(Card card) {
      this.card = card;
    }

    void set(boolean faceDown, @Nullable PlayerId owner) {
      card =
          new Card(card.kind(), card.value(), card.knownTo(), null, faceDown, owner)
              .withNumbers(card.numbers());
    }
  }

  int turn;
  PlayerId active;
  private Components components;
  private final Map<Pile, List<Entry>> piles = new LinkedHashMap<>();

  public MutableTable(Table table) {
    turn = table.turn();
    active = table.activePlayer();
    components = table.components();
    for (Pile pile : components.piles()) {
      table.cards(pile).forEach(card -> in(pile).add(new Entry(card)));
      in(pile).forEach(entry -> entry.from = pile);
    }
    for (Entry entry : entries()) {
      Place host = entry.card.host();
      entry.host = host == null ? null : at(host);
      entry.card.remembered().forEach(other -> entry.remembered.add(at(other)));
    }
  }

  /** Whether a table has the piles and counters of another version of its pack. */
  public static boolean fits(Table table, Components newer) {
    Components older = table.components();
    return older.piles().equals(newer.piles())
        && (newer.isBasic() || counters(older).equals(counters(newer)));
  }

  private static List<List<Object>> counters(Components components) {
    return components.kinds().stream()
        .filter(kind -> kind.role() == CardKind.Role.COUNTER)
        .map(
            kind ->
                List.of(kind.id(), components.startingPiles(kind), components.counter(kind.id())))
        .toList();
  }

  /** Whether the cards in a pile remember who put them there. */
  static boolean notesWhoPlayed(Components components, Pile pile) {
    return pile.holder() == null && components.rule(pile).like() == Zone.BOARD;
  }

  /** Whether a card in a pile can be another player's than the pile's holder's. */
  static boolean notesOwner(Components components, Pile pile) {
    return notesWhoPlayed(components, pile)
        || (components.rule(pile).like() == Zone.BOARD && CardStateText.isUsedBy(components));
  }

  /** The index at which a card goes on top of a pile, or at its end. */
  static int top(Components components, Pile pile) {
    return components.rule(pile).like() == Zone.DECK ? 0 : Integer.MAX_VALUE;
  }

  /** The list itself, to be changed. A board's markers come last. */
  List<Entry> in(Pile pile) {
    return piles.computeIfAbsent(pile, none -> new ArrayList<>());
  }

  Entry at(Place place) {
    return in(place.pile()).get(place.index());
  }

  /** Takes a card off the table. The markers on it stay unless it goes for good. */
  Entry take(Place place) {
    return in(place.pile()).remove(place.index());
  }

  /**
   * Puts a card down. It forgets who saw it, and loses the changed numbers and the links that can't
   * last there. In another pile than before it lies face up.
   */
  void put(Entry entry, Place place) {
    Pile pile = place.pile();
    PileRule rule = components.rule(pile);
    Card old = entry.card;
    CardKind kind = old.kind();
    boolean keepsValue = kind.isMarker() || rule.access().keepsValues();
    entry.card =
        Card.of(kind)
            .withValue(keepsValue ? old.value() : kind.value())
            .withNumbers(keepsValue ? old.numbers() : Map.of());
    if (pile.equals(entry.from)) {
      entry.set(old.faceDown(), old.owner());
    } else if (!kind.isMarker() && notesWhoPlayed(components, pile)) {
      PlayerId giver = entry.from == null ? null : entry.from.holder();
      entry.set(false, giver == null && rule.look() == PileRule.Look.TRICK ? active : giver);
    }
    if (rule.like() != Zone.BOARD && rule.like() != Zone.DISCARD) {
      entries().forEach(other -> other.remembered.remove(entry));
    }
    entry.from = pile;
    List<Entry> entries = in(pile);
    int cards = (int) entries.stream().filter(each -> !each.card.kind().isMarker()).count();
    entries.add(kind.isMarker() ? entries.size() : Math.min(place.index(), cards), entry);
    if (rule.like() != Zone.BOARD) {
      dropMarkersOn(entry);
      entry.remembered.clear();
      entry.host = kind.isMarker() ? entry.host : null;
    }
  }

  void putUnder(Entry entry, Pile pile) {
    put(entry, pile.at(Integer.MAX_VALUE));
  }

  /** Moves a pile's cards, but no markers, under their decks. Those of a deck are discarded. */
  public MutableTable empty(Pile pile) {
    List<Entry> entries = in(pile);
    while (!entries.isEmpty() && !entries.get(0).card.kind().isMarker()) {
      Entry entry = entries.remove(0);
      putUnder(
          entry,
          pile.is(Zone.DECK)
              ? Pile.of(pile.holder(), Zone.DISCARD)
              : deckFor(entry.card.kind(), pile.holder()));
    }
    return this;
  }

  /**
   * Adds a card from its deck, or else a new copy, even if the pack has no more. One of the table's
   * own cards is fetched from wherever it is. A player who is handed a card gets the turn, so that
   * it can be played at once.
   */
  public MutableTable summon(CardKind kind, Pile pile) {
    List<Pile> sources = new ArrayList<>(List.of(deckFor(kind, pile.holder())));
    if (isShared(kind)) {
      components.piles().stream().filter(other -> !other.equals(pile)).forEach(sources::add);
      if (kind.copies() == 1) {
        sources.add(pile);
      }
    }
    for (Pile source : sources) {
      int last = in(source).stream().map(entry -> entry.card.id()).toList().lastIndexOf(kind.id());
      if (last >= 0) {
        dropMarkersOn(take(source.at(last)));
        break;
      }
    }
    put(new Entry(Card.of(kind)), pile.at(top(components, pile)));
    PlayerId holder = pile.holder();
    active = holder != null && pile.is(Zone.HAND) ? holder : active;
    return this;
  }

  /** The markers on a card go, and the cards that are attached to it come off. */
  void dropMarkersOn(Entry host) {
    piles
        .values()
        .forEach(
            entries ->
                entries.removeIf(
                    marker -> host.equals(marker.host) && marker.card.kind().isMarker()));
    entries().stream()
        .filter(attached -> host.equals(attached.host))
        .forEach(attached -> attached.host = null);
  }

  /** Changes to another version of the pack's cards. Those that it lacks are left out. */
  public MutableTable useCardsOf(Components newer) {
    components = newer;
    for (Entry entry : entries()) {
      Card old = entry.card;
      CardKind kind = newer.kind(old.id()).orElse(null);
      if (kind != null) {
        int value = old.isChanged() ? old.value() : kind.value();
        Map<String, Integer> numbers = new HashMap<>(old.numbers());
        numbers
            .entrySet()
            .removeIf(
                number ->
                    newer
                        .cardNumber(number.getKey())
                        .filter(kept -> kept.range().contains(number.getValue()))
                        .isEmpty());
        entry.card =
            new Card(kind, value, old.knownTo(), null, old.faceDown(), old.owner())
                .withNumbers(numbers);
      } else {
        dropMarkersOn(entry);
        piles.values().forEach(entries -> entries.remove(entry));
      }
    }
    return this;
  }

  /** Throws {@link Refusal} if a pile is over its limit. */
  public Table build() {
    Map<Entry, Place> places = new LinkedHashMap<>();
    piles.forEach(
        (pile, entries) -> {
          for (int index = 0; index < entries.size(); index++) {
            places.put(entries.get(index), pile.at(index));
          }
        });
    Table.Builder table = Table.builder(components).turn(turn).active(active);
    for (Map.Entry<Entry, Place> each : places.entrySet()) {
      Card card = each.getKey().card;
      Place host = places.get(each.getKey().host);
      table.add(
          each.getValue().pile(),
          card.withLinks(
              host,
              each.getKey().remembered.stream()
                  .map(places::get)
                  .filter(Objects::nonNull)
                  .toList()));
    }
    return table.build();
  }

  /** The deck that a holder's card goes back to: their own if they have one, or the table's. */
  private Pile deckFor(CardKind kind, @Nullable PlayerId holder) {
    Pile own = Pile.of(holder == null ? active : holder, Zone.DECK);
    return components.isBasic() || (components.isUsed(own) && !isShared(kind))
        ? own
        : Pile.of(null, Zone.DECK);
  }

  private boolean isShared(CardKind kind) {
    return !kind.isGained()
        && components.startingPiles(kind).stream().anyMatch(pile -> pile.holder() == null);
  }

  private List<Entry> entries() {
    return piles.values().stream().flatMap(List::stream).toList();
  }
}
