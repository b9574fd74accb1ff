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
import quint.engine.PileRule;
import quint.engine.Place;
import quint.engine.Zone;
import quint.presenter.internal.view.PileView;

/**
 * A table's sprites under a projection: where each thing is, and what is seen at a point.
 *
 * @param facing whether it is the table of two who face each other with the four collections
 */
record TableScene(
    TableSprites sprites,
    Projection projection,
    List<PlayerBar> playerBars,
    Rect screen,
    boolean facing) {
  static final Comparator<Rect> BACK_TO_FRONT =
      Comparator.comparing(
              (Rect box) ->
                  box.width() == CardPainter.TILE.width()
                      && box.height() == CardPainter.TILE.height())
          .thenComparingInt(Rect::y)
          .thenComparingInt(Rect::x);

  record Shown(CardSprite piece, Place place, PileArea area) {
    Hotspot spot() {
      return area.isStack() ? new Hotspot.Stack(place.pile()) : new Hotspot.At(place);
    }
  }

  /** Every spot and its box, in reading order for each holder. */
  Map<Hotspot, Rect> spots() {
    Map<Hotspot, Rect> spots = new LinkedHashMap<>();
    for (PlayerBar playerBar : playerBars) {
      for (PileArea area : projection.areas()) {
        if (area.pile().holder() == playerBar.holder()) {
          addSpots(area, spots);
        }
      }

      playerBar.spots().forEach((place, box) -> spots.put(new Hotspot.At(place), box));
    }
    spots.replaceAll(
        (spot, box) ->
            box.dropTop(Math.max(0, -box.y()))
                .dropBottom(Math.max(0, box.bottom() - screen.bottom())));
    return spots;
  }

  /** A card's box is the part of it that the next ones leave bare. */
  private void addSpots(PileArea area, Map<Hotspot, Rect> spots) {
    List<Place> gaps = sprites.gaps(area);
    List<CardSprite> row = sprites.row(area.pile());
    if (!gaps.isEmpty()) {
      gaps.forEach(gap -> spots.put(new Hotspot.Gap(gap), gapBox(gap)));
      return;
    } else if (area.isStack() || (row.isEmpty() && !facing && area.look() != PileRule.Look.TRICK)) {
      spots.put(new Hotspot.Stack(area.pile()), stackBox(area));
      return;
    }
    List<Integer> order = new ArrayList<>(sprites.seen.pile(area.pile()).order());
    for (int at = 0; at < row.size(); at++) {
      if (isToken(row.get(at))) {
        spots.put(new Hotspot.At(area.pile().at(at)), row.get(at).home);
        order.remove(Integer.valueOf(at));
      }
    }
    for (int at = 0; at < order.size(); at++) {
      Rect home = row.get(order.get(at)).home;
      Rect next = at + 1 < order.size() ? row.get(order.get(at + 1)).home : home;
      Rect bare = home;
      if (area.look() == PileRule.Look.CASCADE && at + 1 < order.size()) {
        bare = home.takeTop(Math.max(1, next.y() - home.y()));
      } else if (area.isLine() && at + 1 < order.size() && next.x() >= home.x()) {
        bare = home.takeLeft(Math.max(1, Math.min(home.width(), next.x() - home.x())));
      }
      int below = row.get(order.get(order.size() - 1)).home.y() - home.y();
      boolean behind = !facing && area.look() == PileRule.Look.FAN && below > 0;
      if (isBearing(row.get(order.get(at)))) {
        bare = bare.takeTop(Attachments.box(home, 0, 1).y() - home.y());
      }
      spots.put(new Hotspot.At(area.pile().at(order.get(at))), behind ? bare.takeTop(below) : bare);
    }
  }

  /** A row with open gaps answers with the nearest of them, so that a slot is easy to hit. */
  Optional<Hotspot> spotAt(Pointer pointer) {
    List<Shown> order = backToFront();
    Collections.reverse(order);
    Optional<Shown> card = order.stream().filter(shown -> isHit(shown, pointer)).findFirst();
    Rect behind = card.map(shown -> shown.piece().home).orElse(null);
    Predicate<Rect> hit =
        box -> pointer.isIn(box) && (behind == null || BACK_TO_FRONT.compare(behind, box) < 0);
    for (PileArea area : projection.areas()) {
      for (Place gap : sprites.gaps(area)) {
        if (!isRowShowingGhost(new Hotspot.Gap(gap)) && hit.test(gapBox(gap))) {
          return Optional.of(new Hotspot.Gap(gap));
        }
      }
    }
    if (sprites.ghostGap().map(this::ghostBox).filter(hit).isPresent()) {
      return Optional.ofNullable(sprites.pointed);
    } else if (card.isPresent()) {
      return nearestGap(card.get().area(), pointer).or(() -> card.map(Shown::spot));
    }
    for (PileArea area : projection.areas()) {
      Optional<Hotspot> gap = nearestGap(area, pointer);
      if (gap.isPresent() && projection.covers(area.box().inset(-3), pointer)) {
        return gap;
      }
    }
    return spots().entrySet().stream()
        .filter(entry -> pointer.isIn(entry.getValue()))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  /** Of a stack, only the top card that is at rest is drawn, and whatever is in the air. */
  List<Shown> backToFront() {
    List<Shown> order = new ArrayList<>();
    for (PileView pile : sprites.seen.piles()) {
      PileArea area = projection.area(pile.id()).orElse(null);
      List<CardSprite> row = sprites.row(pile.id());
      boolean covered = false;
      for (int step = 0; area != null && step < row.size(); step++) {
        int index = area.isStack() && pile.like() != Zone.DECK ? row.size() - 1 - step : step;
        CardSprite piece = row.get(index);
        if (!covered || isAirborne(piece)) {
          order.add(new Shown(piece, pile.id().at(index), area));
        }
        covered |= area.isStack() && !isAirborne(piece);
      }
    }
    order.sort(
        Comparator.comparing((Shown shown) -> isAirborne(shown.piece()))
            .thenComparing(shown -> shown.piece().home, BACK_TO_FRONT));
    return order;
  }

  boolean isAirborne(CardSprite piece) {
    return piece.isFlying()
        || piece.isLunging()
        || piece.equals(sprites.held)
        || (sprites.isFeatured(piece) && (facing || !piece.face().isHidden()) && !isBearing(piece));
  }

  private boolean isBearing(CardSprite piece) {
    return !tokensOn(piece).isEmpty();
  }

  /** The attached cards that are drawn on one. */
  List<Shown> tokensOn(CardSprite piece) {
    List<Shown> tokens = new ArrayList<>();
    for (PileArea area : projection.areas()) {
      List<CardSprite> row = sprites.row(area.pile());
      for (int at = 0; at < row.size(); at++) {
        Place host = row.get(at).card.host();
        if (host != null && isToken(row.get(at)) && sprites.piece(host).equals(piece)) {
          tokens.add(new Shown(row.get(at), area.pile().at(at), area));
        }
      }
    }
    return tokens;
  }

  private static boolean isToken(CardSprite piece) {
    return CardPainter.Form.of(piece.home) == CardPainter.Form.TOKEN;
  }

  /** Whether a gap's row has closed up around the ghost. */
  boolean isRowShowingGhost(Hotspot.Gap gap) {
    return sprites.ghostGap().filter(open -> open.pile().equals(gap.pile())).isPresent();
  }

  Rect ghostBox(Place gap) {
    return projection.project(area(gap).card(gap.index(), sprites.row(gap.pile()).size() + 1));
  }

  Rect stackBox(PileArea area) {
    return projection.project(area.card(0, 1));
  }

  /** A card that has risen because it is pointed at still counts as covering its place. */
  private boolean isHit(Shown shown, Pointer pointer) {
    CardSprite piece = shown.piece();
    boolean risen = shown.spot().equals(sprites.pointed) && pointer.isIn(piece.home);
    return !piece.equals(sprites.held) && !piece.isFlying() && (risen || piece.isUnder(pointer));
  }

  private Optional<Hotspot> nearestGap(PileArea area, Pointer pointer) {
    return sprites.gaps(area).stream()
        .min(Comparator.comparingDouble(gap -> Math.abs(gapBox(gap).centerX() - pointer.x())))
        .map(Hotspot.Gap::new);
  }

  private Rect gapBox(Place gap) {
    return projection.project(area(gap).gap(gap.index(), sprites.row(gap.pile()).size()));
  }

  private PileArea area(Place place) {
    return projection.area(place.pile()).orElseThrow();
  }
}
