package quint.client.internal.game;

import java.util.List;
import java.util.Optional;
import quint.client.internal.table.Hotspot;
import quint.client.internal.table.Marks;
import quint.client.internal.table.TableView;
import quint.engine.Place;
import quint.engine.Zone;

/** A card that is being dragged at one of its targets, before anything has been chosen. */
record DraggedAim(Place card, List<Place> targets) {
  /** The marks of a question, with these targets in place of its choices. */
  Marks on(Marks marks, TableView table) {
    return marks.withTargets(targets.stream().map(table::spot).toList(), true).withAiming(card);
  }

  /** The target at a spot. Another player can also be hit by their hand. */
  Optional<Place> targetAt(Hotspot spot, TableView table) {
    boolean hand = spot.pile().is(Zone.HAND) && spot.pile().holder() != table.side();
    return targets.stream()
        .filter(
            target ->
                table.spot(target).equals(spot)
                    || (hand
                        && spot.pile().holder() == target.holder()
                        && table.table().card(target).kind().isMarker()))
        .findFirst()
        .or(() -> table.bearer(spot).flatMap(host -> targetAt(host, table)));
  }
}
