package quint.client.internal.studio;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.Table;
import quint.engine.Zone;

/** The changes that a designer can make to a sandbox's table between turns. */
final class SandboxEdits {
  private final int turn;
  private Player active;
  private final Map<Place, List<Card>> collections = new LinkedHashMap<>();

  private SandboxEdits(Table table) {
    turn = table.turn();
    active = table.active();
    for (Player player : Player.values()) {
      for (Zone zone : Zone.values()) {
        collections.put(new Place(player, zone, 0), new ArrayList<>(table.cards(player, zone)));
      }
    }
  }

  /** The same table with another version of its cards. Those that are gone are left out. */
  static Table under(Components components, Table table) {
    SandboxEdits changed = new SandboxEdits(table);
    changed.collections.replaceAll(
        (place, cards) ->
            cards.stream()
                .flatMap(
                    card ->
                        components
                            .kind(card.id())
                            .map(
                                kind ->
                                    new Card(
                                        kind,
                                        card.isChanged() ? card.value() : kind.value(),
                                        card.seenBy(),
                                        card.host()))
                            .stream())
                .toList());
    return changed.build(components);
  }

  /** Whoever is handed a card gets the turn, so that it can be played at once. */
  static Table adding(Table table, CardKind kind, Player player, Zone zone) {
    SandboxEdits changed = new SandboxEdits(table);
    List<Card> deck = changed.cards(player, Zone.DECK);
    IntStream.range(0, deck.size())
        .filter(at -> deck.get(at).id().equals(kind.id()))
        .max()
        .ifPresent(deck::remove);
    List<Card> cards = changed.cards(player, zone);
    changed.active = zone == Zone.HAND ? player : changed.active;
    cards.add(zone == Zone.DECK ? 0 : cards.size(), Card.of(kind));
    return changed.build(table.components());
  }

  /** An emptied deck goes to the discard pile. Counters stay, and attached effects end. */
  static Table emptying(Table table, Player player, Zone zone) {
    SandboxEdits changed = new SandboxEdits(table);
    List<Card> cards = changed.cards(player, zone);
    cards.stream()
        .filter(card -> !card.kind().isMarker())
        .forEach(
            card ->
                changed
                    .cards(player, zone == Zone.DECK ? Zone.DISCARD : Zone.DECK)
                    .add(Card.of(card.kind())));
    cards.removeIf(card -> !card.kind().isMarker());
    changed
        .collections
        .values()
        .forEach(
            all ->
                all.removeIf(
                    card ->
                        zone == Zone.BOARD
                            && card.host() != null
                            && card.host().player() == player));
    return changed.build(table.components());
  }

  private List<Card> cards(Player player, Zone zone) {
    return Objects.requireNonNull(collections.get(new Place(player, zone, 0)));
  }

  private Table build(Components components) {
    Table.Builder builder = Table.builder(components).turn(turn).active(active);
    collections.forEach((place, cards) -> builder.addAll(place.player(), place.zone(), cards));
    return builder.build();
  }
}
