package quint.client.internal.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import quint.client.internal.ui.Box;
import quint.client.internal.ui.Pointer;
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.Zone;

/** A tableau under a projection: where each thing is, and what is seen at a point. */
record Scenery(Tableau tableau, Projection projection, List<Rail> rails) {

  static final Comparator<Box> BACK_TO_FRONT =
      Comparator.comparingInt(Box::y).thenComparingInt(Box::x);

  record Shown(Piece piece, Place place) {
    Spot spot() {
      return Spot.of(place);
    }
  }

  /** Every spot and its box, in reading order for each player. */
  Map<Spot, Box> spots() {
    Map<Spot, Box> spots = new LinkedHashMap<>();
    for (Rail rail : rails) {
      Player player = rail.player();
      for (Zone zone : List.of(Zone.BOARD, Zone.HAND)) {
        List<Place> gaps = tableau.marks().gaps(player, zone);
        gaps.forEach(gap -> spots.put(new Spot.Gap(gap), gapBox(gap)));
        List<Piece> row = tableau.row(player, zone);
        for (int index = 0; gaps.isEmpty() && index < row.size(); index++) {
          Box home = row.get(index).home;
          int bare = index + 1 < row.size() ? row.get(index + 1).home.x() - home.x() : home.width();
          spots.put(
              new Spot.At(new Place(player, zone, index)),
              home.takeLeft(Math.max(1, Math.min(home.width(), bare)))
                  .dropTop(Math.max(0, -home.y())));
        }
      }
      for (Zone zone : List.of(Zone.DISCARD, Zone.DECK)) {
        Box pile = pileBox(player, zone);
        spots.put(new Spot.Pile(player, zone), pile.dropTop(Math.max(0, -pile.y())));
      }
      int first = tableau.row(player, Zone.BOARD).size();
      for (int index = 0; index < rail.markers().size(); index++) {
        spots.put(new Spot.At(new Place(player, Zone.BOARD, first + index)), rail.chip(index));
      }
    }
    return spots;
  }

  /** A row with open gaps answers with the nearest of them, so that a slot is easy to hit. */
  Optional<Spot> spotAt(Pointer pointer) {
    List<Shown> order = backToFront();
    Collections.reverse(order);
    Optional<Shown> card =
        order.stream()
            .filter(shown -> !shown.piece().equals(tableau.held()) && !shown.piece().isFlying())
            .filter(
                shown ->
                    shown.piece().isUnder(pointer)
                        || (shown.spot().equals(tableau.pointed())
                            && pointer.isIn(shown.piece().home)))
            .findFirst();
    Box behind = card.map(shown -> shown.piece().home).orElse(null);
    for (Spot spot : tableau.marks().targets()) {
      if (spot instanceof Spot.Gap gap
          && !isMakingWay(gap)
          && pointer.isIn(gapBox(gap.place()))
          && (behind == null || BACK_TO_FRONT.compare(behind, gapBox(gap.place())) < 0)) {
        return Optional.of(gap);
      }
    }
    if (tableau
        .opened()
        .map(this::ghostBox)
        .filter(
            ghost ->
                pointer.isIn(ghost) && (behind == null || BACK_TO_FRONT.compare(behind, ghost) < 0))
        .isPresent()) {
      return Optional.ofNullable(tableau.pointed());
    } else if (card.isPresent()) {
      Place place = card.get().place();
      return nearestGap(place.player(), place.zone(), pointer).or(() -> card.map(Shown::spot));
    }
    for (Player player : Player.values()) {
      for (Zone zone : List.of(Zone.BOARD, Zone.HAND)) {
        Optional<Spot> gap = nearestGap(player, zone, pointer);
        if (gap.isPresent()
            && projection.covers(projection.layout().row(player, zone).inset(-3), pointer)) {
          return gap;
        }
      }
    }
    return spots().entrySet().stream()
        .filter(entry -> pointer.isIn(entry.getValue()))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  /** Of a pile, only the top card that is at rest is drawn, and whatever is in the air. */
  List<Shown> backToFront() {
    List<Shown> order = new ArrayList<>();
    for (Player player : Player.values()) {
      for (Zone zone : Zone.values()) {
        List<Piece> row = tableau.row(player, zone);
        boolean covered = false;
        for (int step = 0; step < row.size(); step++) {
          int index = zone == Zone.DISCARD ? row.size() - 1 - step : step;
          Piece piece = row.get(index);
          if (!covered || isAloft(piece)) {
            order.add(new Shown(piece, new Place(player, zone, index)));
          }
          covered |= Spot.isPile(zone) && !isAloft(piece);
        }
      }
    }
    order.sort(
        Comparator.comparing((Shown shown) -> isAloft(shown.piece()))
            .thenComparing(shown -> shown.piece().home, BACK_TO_FRONT));
    return order;
  }

  boolean isAloft(Piece piece) {
    return piece.isFlying() || piece.equals(tableau.held()) || tableau.isSpotlit(piece);
  }

  /** Whether a gap's row has closed up around the ghost. */
  boolean isMakingWay(Spot.Gap gap) {
    return tableau
        .opened()
        .filter(open -> open.player() == gap.place().player() && open.zone() == gap.place().zone())
        .isPresent();
  }

  private Optional<Spot> nearestGap(Player player, Zone zone, Pointer pointer) {
    return tableau.marks().gaps(player, zone).stream()
        .min(Comparator.comparingDouble(gap -> Math.abs(gapBox(gap).centerX() - pointer.x())))
        .map(Spot.Gap::new);
  }

  private Box gapBox(Place gap) {
    return projection.stand(
        projection.layout().gap(gap, tableau.row(gap.player(), gap.zone()).size()));
  }

  Box ghostBox(Place gap) {
    return projection.stand(
        projection.layout().card(gap, tableau.row(gap.player(), gap.zone()).size() + 1));
  }

  Box pileBox(Player player, Zone zone) {
    return projection.stand(projection.layout().pile(player, zone));
  }
}
