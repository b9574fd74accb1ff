package quint.client.internal.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import quint.client.internal.ui.Pointer;
import quint.client.internal.ui.Rect;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Zone;

/** A table's sprites under a projection: where each thing is, and what is seen at a point. */
record TableScene(TableSprites sprites, Projection projection, List<PlayerBar> playerBars) {

  static final Comparator<Rect> BACK_TO_FRONT =
      Comparator.comparingInt(Rect::y).thenComparingInt(Rect::x);

  record Shown(CardSprite piece, Place place) {
    Hotspot spot() {
      return Hotspot.of(place);
    }
  }

  /** Every spot and its box, in reading order for each player. */
  Map<Hotspot, Rect> spots() {
    Map<Hotspot, Rect> spots = new LinkedHashMap<>();
    for (PlayerBar playerBar : playerBars) {
      PlayerId player = playerBar.player();
      for (Zone zone : List.of(Zone.BOARD, Zone.HAND)) {
        List<Place> gaps = sprites.marks.gaps(player, zone);
        gaps.forEach(gap -> spots.put(new Hotspot.Gap(gap), gapBox(gap)));
        List<CardSprite> row = sprites.row(player, zone);
        for (int index = 0; gaps.isEmpty() && index < row.size(); index++) {
          Rect home = row.get(index).home;
          int bare = index + 1 < row.size() ? row.get(index + 1).home.x() - home.x() : home.width();
          spots.put(
              new Hotspot.At(new Place(Pile.of(player, zone), index)),
              home.takeLeft(Math.max(1, Math.min(home.width(), bare)))
                  .dropTop(Math.max(0, -home.y())));
        }
      }
      for (Zone zone : List.of(Zone.DISCARD, Zone.DECK)) {
        Rect pile = pileBox(player, zone);
        spots.put(new Hotspot.Pile(player, zone), pile.dropTop(Math.max(0, -pile.y())));
      }
      int first = sprites.row(player, Zone.BOARD).size();
      for (int index = 0; index < playerBar.markers().size(); index++) {
        spots.put(
            new Hotspot.At(new Place(Pile.of(player, Zone.BOARD), first + index)),
            playerBar.chip(index));
      }
    }
    return spots;
  }

  /** A row with open gaps answers with the nearest of them, so that a slot is easy to hit. */
  Optional<Hotspot> spotAt(Pointer pointer) {
    List<Shown> order = backToFront();
    Collections.reverse(order);
    Optional<Shown> card = order.stream().filter(shown -> isHit(shown, pointer)).findFirst();
    Rect behind = card.map(shown -> shown.piece().home).orElse(null);
    Predicate<Rect> hit =
        box -> pointer.isIn(box) && (behind == null || BACK_TO_FRONT.compare(behind, box) < 0);
    for (Hotspot spot : sprites.marks.targets()) {
      if (spot instanceof Hotspot.Gap gap
          && !isRowShowingGhost(gap)
          && hit.test(gapBox(gap.place()))) {
        return Optional.of(gap);
      }
    }
    if (sprites.ghostGap().map(this::ghostBox).filter(hit).isPresent()) {
      return Optional.ofNullable(sprites.pointed);
    } else if (card.isPresent()) {
      Place place = card.get().place();
      return nearestGap(place.holder(), place.zone(), pointer).or(() -> card.map(Shown::spot));
    }
    for (PlayerId player : PlayerId.first(2)) {
      for (Zone zone : List.of(Zone.BOARD, Zone.HAND)) {
        Optional<Hotspot> gap = nearestGap(player, zone, pointer);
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
    for (PlayerId player : PlayerId.first(2)) {
      for (Zone zone : Zone.values()) {
        List<CardSprite> row = sprites.row(player, zone);
        boolean covered = false;
        for (int step = 0; step < row.size(); step++) {
          int index = zone == Zone.DISCARD ? row.size() - 1 - step : step;
          CardSprite piece = row.get(index);
          if (!covered || isAirborne(piece)) {
            order.add(new Shown(piece, new Place(Pile.of(player, zone), index)));
          }
          covered |= Hotspot.isPile(zone) && !isAirborne(piece);
        }
      }
    }
    order.sort(
        Comparator.comparing((Shown shown) -> isAirborne(shown.piece()))
            .thenComparing(shown -> shown.piece().home, BACK_TO_FRONT));
    return order;
  }

  boolean isAirborne(CardSprite piece) {
    return piece.isFlying() || piece.equals(sprites.held) || sprites.isFeatured(piece);
  }

  /** Whether a gap's row has closed up around the ghost. */
  boolean isRowShowingGhost(Hotspot.Gap gap) {
    return sprites.ghostGap().filter(open -> Hotspot.sameRow(open, gap.place())).isPresent();
  }

  /** A card that has risen because it is pointed at still counts as covering its place. */
  private boolean isHit(Shown shown, Pointer pointer) {
    CardSprite piece = shown.piece();
    boolean risen = shown.spot().equals(sprites.pointed) && pointer.isIn(piece.home);
    return !piece.equals(sprites.held) && !piece.isFlying() && (risen || piece.isUnder(pointer));
  }

  private Optional<Hotspot> nearestGap(PlayerId player, Zone zone, Pointer pointer) {
    return sprites.marks.gaps(player, zone).stream()
        .min(Comparator.comparingDouble(gap -> Math.abs(gapBox(gap).centerX() - pointer.x())))
        .map(Hotspot.Gap::new);
  }

  private Rect gapBox(Place gap) {
    return projection.project(
        projection.layout().gap(gap, sprites.row(gap.holder(), gap.zone()).size()));
  }

  Rect ghostBox(Place gap) {
    return projection.project(
        projection.layout().card(gap, sprites.row(gap.holder(), gap.zone()).size() + 1));
  }

  Rect pileBox(PlayerId player, Zone zone) {
    return projection.project(projection.layout().pile(player, zone));
  }
}
