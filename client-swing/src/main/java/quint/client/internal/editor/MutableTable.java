package quint.client.internal.editor;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Refusal;
import quint.engine.Table;
import quint.engine.Zone;

/** A table whose cards can be moved freely. A marker stays attached to its card as that moves. */
public final class MutableTable {
  /** One card. It is known by its identity, since equal cards may lie side by side. */
  static final class Entry {
    Card card;
    @Nullable Entry host;

    Entry(Card card) {
      this.card = card;
    }
  }

  private record Holder(PlayerId player, Zone zone) {}

  int turn;
  PlayerId active;
  private Components components;
  private final Map<Holder, List<Entry>> collections = new LinkedHashMap<>();

  public MutableTable(Table table) {
    turn = table.turn();
    active = table.activePlayer();
    components = table.components();
    for (PlayerId player : PlayerId.first(2)) {
      for (Zone zone : Zone.values()) {
        table.cards(Pile.of(player, zone)).forEach(card -> in(player, zone).add(new Entry(card)));
      }
    }
    for (PlayerId player : PlayerId.first(2)) {
      for (Entry entry : in(player, Zone.BOARD)) {
        Place host = entry.card.host();
        entry.host = host == null ? null : at(host);
      }
    }
  }

  /** The list itself, to be changed. A board's markers come last. */
  List<Entry> in(PlayerId player, Zone zone) {
    return collections.computeIfAbsent(new Holder(player, zone), holder -> new ArrayList<>());
  }

  Entry at(Place place) {
    return in(place.holder(), place.zone()).get(place.index());
  }

  /** Takes a card off the table. The markers on it stay unless it goes for good. */
  Entry take(Place place) {
    return in(place.holder(), place.zone()).remove(place.index());
  }

  /** Puts a card down. It forgets who saw it, and loses a changed value that can't last there. */
  void put(Entry entry, Place place) {
    CardKind kind = entry.card.kind();
    boolean keepsValue = kind.isMarker() || components.zone(place.zone()).keepsValues();
    entry.card = Card.of(kind).withValue(keepsValue ? entry.card.value() : kind.value());
    List<Entry> entries = in(place.holder(), place.zone());
    int cards = (int) entries.stream().filter(each -> !each.card.kind().isMarker()).count();
    entries.add(kind.isMarker() ? entries.size() : Math.min(place.index(), cards), entry);
    if (place.zone() != Zone.BOARD) {
      dropMarkersOn(entry);
    }
  }

  /** Lays a card under a player's deck. */
  void putUnderDeck(Entry entry, PlayerId player) {
    put(entry, new Place(Pile.of(player, Zone.DECK), Integer.MAX_VALUE));
  }

  /** Moves a collection's cards, but no markers, to the end of another of the same player. */
  public MutableTable moveAll(PlayerId player, Zone from, Zone to) {
    List<Entry> entries = in(player, from);
    while (!entries.isEmpty() && !entries.get(0).card.kind().isMarker()) {
      put(entries.remove(0), new Place(Pile.of(player, to), Integer.MAX_VALUE));
    }
    return this;
  }

  /**
   * Adds a card from the player's deck, or else a new copy, even if the pack has no more. A player
   * who is handed a card gets the turn, so that it can be played at once.
   */
  public MutableTable summon(CardKind kind, PlayerId player, Zone zone) {
    List<Entry> deck = in(player, Zone.DECK);
    int last = deck.stream().map(entry -> entry.card.id()).toList().lastIndexOf(kind.id());
    if (last >= 0) {
      deck.remove(last);
    }
    put(
        new Entry(Card.of(kind)),
        new Place(Pile.of(player, zone), zone == Zone.DECK ? 0 : Integer.MAX_VALUE));
    active = zone == Zone.HAND ? player : active;
    return this;
  }

  void dropMarkersOn(Entry host) {
    for (PlayerId player : PlayerId.first(2)) {
      in(player, Zone.BOARD).removeIf(marker -> host.equals(marker.host));
    }
  }

  /** Changes to another version of the pack's cards. Those that it lacks are left out. */
  public MutableTable useCardsOf(Components newer) {
    components = newer;
    for (Entry entry : collections.values().stream().flatMap(List::stream).toList()) {
      Card old = entry.card;
      Optional<CardKind> kind = newer.kind(old.id());
      if (kind.isPresent()) {
        entry.card =
            new Card(
                kind.get(),
                old.isChanged() ? old.value() : kind.get().value(),
                old.knownTo(),
                null,
                false,
                null);
      } else {
        dropMarkersOn(entry);
        collections.values().forEach(entries -> entries.remove(entry));
      }
    }
    return this;
  }

  /** Throws {@link Refusal} if a collection is over its limit. */
  public Table build() {
    Map<Entry, Place> places = new LinkedHashMap<>();
    collections.forEach(
        (holder, entries) -> {
          for (int index = 0; index < entries.size(); index++) {
            places.put(
                entries.get(index), new Place(Pile.of(holder.player(), holder.zone()), index));
          }
        });
    Table.Builder table = Table.builder(components).turn(turn).active(active);
    for (Map.Entry<Entry, Place> each : places.entrySet()) {
      Card card = each.getKey().card;
      Place host = places.get(each.getKey().host);
      Card placed = new Card(card.kind(), card.value(), card.knownTo(), host, false, null);
      table.add(Pile.of(each.getValue().holder(), each.getValue().zone()), placed);
    }
    return table.build();
  }
}
