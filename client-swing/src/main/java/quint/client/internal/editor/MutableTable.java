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
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.Table;
import quint.engine.Zone;

/** A table taken apart, so that cards can be moved about while markers keep hold of their hosts. */
public final class MutableTable {
  /** One card. It is known by its identity, since equal cards may lie side by side. */
  public static final class Entry {
    Card card;
    @Nullable Entry host;

    public Entry(Card card) {
      this.card = card;
    }

    public Card card() {
      return card;
    }
  }

  private record Holder(Player player, Zone zone) {}

  private Components components;
  private final Map<Holder, List<Entry>> collections = new LinkedHashMap<>();

  public MutableTable(Table table) {
    components = table.components();
    for (Player player : Player.values()) {
      for (Zone zone : Zone.values()) {
        table.cards(player, zone).forEach(card -> in(player, zone).add(new Entry(card)));
      }
    }
    for (Player player : Player.values()) {
      for (Entry entry : in(player, Zone.BOARD)) {
        Place host = entry.card.host();
        entry.host = host == null ? null : at(host);
      }
    }
  }

  /** The list itself, to be changed. A board's markers come last. */
  public List<Entry> in(Player player, Zone zone) {
    return collections.computeIfAbsent(new Holder(player, zone), holder -> new ArrayList<>());
  }

  Entry at(Place place) {
    return in(place.player(), place.zone()).get(place.index());
  }

  /** Takes a card off the table. The markers on it stay unless it goes for good. */
  public Entry take(Place place) {
    return in(place.player(), place.zone()).remove(place.index());
  }

  /** Lays a card as if it had always been there: with no value or secret that it couldn't have. */
  public void put(Entry entry, Place place) {
    CardKind kind = entry.card.kind();
    boolean keepsValue = kind.isMarker() || components.zone(place.zone()).keepsValues();
    entry.card = Card.of(kind).withValue(keepsValue ? entry.card.value() : kind.value());
    List<Entry> entries = in(place.player(), place.zone());
    int cards = (int) entries.stream().filter(each -> !each.card.kind().isMarker()).count();
    entries.add(kind.isMarker() ? entries.size() : Math.min(place.index(), cards), entry);
    if (place.zone() != Zone.BOARD) {
      dropMarkersOn(entry);
    }
  }

  /** Lays a card under a player's deck. */
  void putUnderDeck(Entry entry, Player player) {
    put(entry, new Place(player, Zone.DECK, Integer.MAX_VALUE));
  }

  void dropMarkersOn(Entry host) {
    for (Player player : Player.values()) {
      in(player, Zone.BOARD).removeIf(marker -> host.equals(marker.host));
    }
  }

  /** Changes to another version of the pack's cards. Those that it lacks are left out. */
  public void useCardsOf(Components newer) {
    components = newer;
    for (Entry entry : collections.values().stream().flatMap(List::stream).toList()) {
      Card old = entry.card;
      Optional<CardKind> kind = newer.kind(old.id());
      if (kind.isPresent()) {
        entry.card =
            new Card(
                kind.get(), old.isChanged() ? old.value() : kind.get().value(), old.seenBy(), null);
      } else {
        dropMarkersOn(entry);
        collections.values().forEach(entries -> entries.remove(entry));
      }
    }
  }

  /** Throws {@link Refusal} if a collection is over its limit. */
  public Table build(int turn, Player active) {
    Table.Builder table = Table.builder(components).turn(turn).active(active);
    collections.forEach(
        (holder, entries) ->
            entries.forEach(
                entry ->
                    table.add(
                        holder.player(),
                        holder.zone(),
                        new Card(
                            entry.card.kind(),
                            entry.card.value(),
                            entry.card.seenBy(),
                            placeOf(entry.host)))));
    return table.build();
  }

  private @Nullable Place placeOf(@Nullable Entry entry) {
    return entry == null
        ? null
        : collections.entrySet().stream()
            .filter(each -> each.getValue().contains(entry))
            .map(
                each ->
                    new Place(
                        each.getKey().player(),
                        each.getKey().zone(),
                        each.getValue().indexOf(entry)))
            .findAny()
            .orElse(null);
  }
}
