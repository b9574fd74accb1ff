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
public final class LooseCards {
  /** One card. It is known by its identity, since equal cards may lie side by side. */
  public static final class Piece {
    Card card;
    @Nullable Piece host;

    public Piece(Card card) {
      this.card = card;
    }

    public Card card() {
      return card;
    }
  }

  private record Holder(Player player, Zone zone) {}

  private Components components;
  private final Map<Holder, List<Piece>> collections = new LinkedHashMap<>();

  public LooseCards(Table table) {
    components = table.components();
    for (Player player : Player.values()) {
      for (Zone zone : Zone.values()) {
        table.cards(player, zone).forEach(card -> in(player, zone).add(new Piece(card)));
      }
    }
    for (Player player : Player.values()) {
      for (Piece piece : in(player, Zone.BOARD)) {
        Place host = piece.card.host();
        piece.host = host == null ? null : at(host);
      }
    }
  }

  /** The list itself, to be changed. A board's markers come last. */
  public List<Piece> in(Player player, Zone zone) {
    return collections.computeIfAbsent(new Holder(player, zone), holder -> new ArrayList<>());
  }

  Piece at(Place place) {
    return in(place.player(), place.zone()).get(place.index());
  }

  /** Takes a card off the table. The markers on it stay unless it goes for good. */
  public Piece lift(Place place) {
    return in(place.player(), place.zone()).remove(place.index());
  }

  /** Lays a card as if it had always been there: with no value or secret that it couldn't have. */
  public void lay(Piece piece, Place place) {
    CardKind kind = piece.card.kind();
    boolean keepsValue = kind.isMarker() || components.zone(place.zone()).keepsValues();
    piece.card = Card.of(kind).withValue(keepsValue ? piece.card.value() : kind.value());
    List<Piece> pieces = in(place.player(), place.zone());
    int cards = (int) pieces.stream().filter(each -> !each.card.kind().isMarker()).count();
    pieces.add(kind.isMarker() ? pieces.size() : Math.min(place.index(), cards), piece);
    if (place.zone() != Zone.BOARD) {
      dropMarkersOn(piece);
    }
  }

  /** Lays a card under a player's deck. */
  void bury(Piece piece, Player player) {
    lay(piece, new Place(player, Zone.DECK, Integer.MAX_VALUE));
  }

  void dropMarkersOn(Piece host) {
    for (Player player : Player.values()) {
      in(player, Zone.BOARD).removeIf(marker -> host.equals(marker.host));
    }
  }

  /** Changes to another version of the pack's cards. Those that it lacks are left out. */
  public void useCardsOf(Components newer) {
    components = newer;
    for (Piece piece : collections.values().stream().flatMap(List::stream).toList()) {
      Card old = piece.card;
      Optional<CardKind> kind = newer.kind(old.id());
      if (kind.isPresent()) {
        piece.card =
            new Card(
                kind.get(), old.isChanged() ? old.value() : kind.get().value(), old.seenBy(), null);
      } else {
        dropMarkersOn(piece);
        collections.values().forEach(pieces -> pieces.remove(piece));
      }
    }
  }

  /** Throws {@link Refusal} if a collection is over its limit. */
  public Table build(int turn, Player active) {
    Table.Builder table = Table.builder(components).turn(turn).active(active);
    collections.forEach(
        (holder, pieces) ->
            pieces.forEach(
                piece ->
                    table.add(
                        holder.player(),
                        holder.zone(),
                        new Card(
                            piece.card.kind(),
                            piece.card.value(),
                            piece.card.seenBy(),
                            placeOf(piece.host)))));
    return table.build();
  }

  private @Nullable Place placeOf(@Nullable Piece piece) {
    return piece == null
        ? null
        : collections.entrySet().stream()
            .filter(each -> each.getValue().contains(piece))
            .map(
                each ->
                    new Place(
                        each.getKey().player(),
                        each.getKey().zone(),
                        each.getValue().indexOf(piece)))
            .findAny()
            .orElse(null);
  }
}
