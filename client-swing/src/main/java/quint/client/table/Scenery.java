package quint.client.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import quint.client.pixel.Icon;
import quint.client.pixel.PixelFont;
import quint.client.pixel.Shade;
import quint.client.ui.Box;
import quint.client.ui.Pen;
import quint.client.ui.Pointer;
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.Zone;

/** A tableau under a projection: draws it from back to front, and finds what is seen at a point. */
record Scenery(Tableau tableau, Projection projection, CardPainter painter, List<Rail> rails) {
  private static final Box CARD = new Box(0, 0, CardPainter.WIDTH, CardPainter.HEIGHT);
  private static final int CARDS_PER_EDGE = 5;

  private static final Comparator<Box> BACK_TO_FRONT =
      Comparator.comparingInt(Box::y).thenComparingInt(Box::x);

  private record Layer(Box home, Runnable paint) {}

  private record Shown(Piece piece, Place place) {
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

  void paint(Pen pen) {
    projection.paintGround(pen, painter.art().table(), emptyPlaces());
    rails.forEach(rail -> rail.paint(pen, tableau));
    Map<Spot, Box> spots = spots();
    List<Layer> layers = new ArrayList<>();
    for (Shown shown : backToFront()) {
      if (!isAloft(shown.piece())) {
        layers.add(new Layer(shown.piece().home, () -> paintPiece(pen, shown)));
      }
    }
    spots.forEach(
        (spot, box) -> {
          if (spot instanceof Spot.Gap gap) {
            layers.add(new Layer(box, () -> paintGap(pen, gap, box)));
          } else if (spot instanceof Spot.Pile pile) {
            Box whole = pileBox(pile.player(), pile.zone());
            int count = tableau.row(pile.player(), pile.zone()).size();
            layers.add(
                new Layer(
                    whole,
                    () ->
                        Signs.count(
                            pen,
                            pile.zone() == Zone.DECK ? Icon.DECK : Icon.DISCARD,
                            count,
                            whole)));
          }
        });
    tableau
        .opened()
        .ifPresent(gap -> layers.add(new Layer(ghostBox(gap), () -> paintGhost(pen, gap))));
    layers.sort(Comparator.comparing(Layer::home, BACK_TO_FRONT));
    layers.forEach(layer -> layer.paint().run());
    spots.forEach((spot, box) -> paintSigns(pen, spot, box));
  }

  /** Draws what is in the air, which passes over the band too. */
  void paintAloft(Pen pen) {
    List<Shown> order = backToFront();
    order.stream().filter(shown -> isAloft(shown.piece())).forEach(shown -> paintPiece(pen, shown));
    for (Piece piece : tableau.leaving()) {
      if (!piece.card.kind().isMarker()) {
        painter.paint(pen, piece.card, Shade.PAPER, piece.x(), piece.y(), 1 - piece.travelled());
      }
    }
    order.forEach(
        shown ->
            paintPop(
                pen, shown.piece(), shown.piece().x() + CARD.centerX(), shown.piece().y() + 26));
    for (Rail rail : rails) {
      int first = tableau.row(rail.player(), Zone.BOARD).size();
      for (int index = 0; index < rail.markers().size(); index++) {
        Box chip = rail.chip(index);
        paintPop(
            pen,
            tableau.piece(new Place(rail.player(), Zone.BOARD, first + index)),
            chip.right(),
            chip.y());
      }
    }
  }

  /** Of a pile, only the top card that is at rest is drawn, and whatever is in the air. */
  private List<Shown> backToFront() {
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

  private boolean isAloft(Piece piece) {
    return piece.isFlying() || piece.equals(tableau.held()) || tableau.isSpotlit(piece);
  }

  private void paintPiece(Pen pen, Shown shown) {
    Piece piece = shown.piece();
    Marks marks = tableau.marks();
    Zone zone = shown.place().zone();
    boolean resting = !isAloft(piece);
    boolean selected =
        tableau.isSpotlit(piece)
            || piece.lit
            || (marks.selected().contains(shown.place()) && !Spot.isPile(zone));
    pen.at(
        piece.x(),
        piece.y(),
        pen.scale(),
        there -> {
          int edges =
              Spot.isPile(zone) && resting
                  ? Math.min(
                      2,
                      (tableau.row(shown.place().player(), zone).size() + CARDS_PER_EDGE - 2)
                          / CARDS_PER_EDGE)
                  : 0;
          for (int edge = edges; edge > 0; edge--) {
            there.plate(
                CARD.moved(zone == Zone.DECK ? 0 : 2 * (3 - 2 * edge), 2 * edge),
                zone == Zone.DECK ? Shade.PAPER : Shade.LIGHT,
                Shade.INK);
          }
          if (piece.breadth() == 1 && (selected || isLitTarget(shown.spot()))) {
            Signs.halo(there, CARD);
          } else if (piece.breadth() == 1 && edges == 0) {
            there.round(CARD.moved(1, 2), zone == Zone.BOARD && resting ? Shade.INK : Shade.DARK);
          }
          boolean spent =
              resting
                  && !isLitTarget(shown.spot())
                  && (zone == Zone.DISCARD || (!selected && isPassedOver(shown.place())));
          painter.paint(
              there, piece.face(), spent ? Shade.LIGHT : Shade.PAPER, 0, 0, piece.breadth());
          if (piece.home.y() < -2 && !piece.face().isHidden() && !piece.isFlying()) {
            // Only the foot of the far hand is on the table, so its head is drawn there instead.
            there.clipped(
                CARD.dropBottom(1), foot -> painter.paint(foot, piece.card, 0, -piece.home.y()));
          }
          paintBadges(there, shown);
        });
  }

  private void paintBadges(Pen pen, Shown shown) {
    if (shown.piece().lit) {
      Signs.spark(pen, CARD.right() - 4, 3);
      Signs.spark(pen, 1, CARD.bottom() - 18);
    }
    if (rails.stream()
        .flatMap(rail -> rail.markers().stream())
        .anyMatch(marker -> shown.place().equals(marker.host()))) {
      Signs.tag(pen, PixelFont.TEXT, "★", 8, 38);
    }
    if (tableau.marks().selected().contains(shown.place()) && !Spot.isPile(shown.place().zone())) {
      Signs.tag(pen, PixelFont.TEXT, "✓", CARD.right() - 7, 38);
    }
    String tag = tableau.marks().tags().get(shown.place());
    if (tag != null) {
      Signs.tag(pen, PixelFont.DISPLAY, tag, CARD.centerX(), 27);
    }
  }

  private static void paintPop(Pen pen, Piece piece, double x, double y) {
    if (piece.popped() < 1 && piece.change() != 0) {
      String text = (piece.change() > 0 ? "+" : "") + piece.change();
      Signs.tag(pen, PixelFont.DISPLAY, text, x, y - 12 * Math.sqrt(piece.popped()));
    }
  }

  private void paintGhost(Pen pen, Place gap) {
    Box box = ghostBox(gap);
    painter.paint(
        pen, Objects.requireNonNull(tableau.marks().ghost()), Shade.LIGHT, box.x(), box.y(), 1);
  }

  private void paintGap(Pen pen, Spot.Gap gap, Box box) {
    if (!isMakingWay(gap)) {
      Box slit = box.width() < CARD.width() ? box.inset(1, 4) : box;
      pen.plate(slit, Shade.LIGHT, Shade.PAPER);
      pen.centered(PixelFont.BOLD, "+", slit.inset(-1), Shade.INK);
    }
  }

  /** Whether a gap's row has closed up around the ghost. */
  private boolean isMakingWay(Spot.Gap gap) {
    return tableau
        .opened()
        .filter(open -> open.player() == gap.place().player() && open.zone() == gap.place().zone())
        .isPresent();
  }

  private void paintSigns(Pen pen, Spot spot, Box rest) {
    Box box = rest;
    boolean focused = spot.equals(tableau.pointed());
    if (spot instanceof Spot.Gap gap && isMakingWay(gap)) {
      box = ghostBox(gap.place());
    } else if (spot instanceof Spot.At at && !tableau.piece(at.place()).card.kind().isMarker()) {
      Piece piece = tableau.piece(at.place());
      if (isAloft(piece)) {
        return;
      }
      box =
          new Box(
              (int) Math.round(piece.x()),
              (int) Math.round(piece.y()),
              CARD.width(),
              CARD.height());
    }
    if (focused) {
      Signs.brackets(pen, box);
    }
    double middle = box.x() + (spot instanceof Spot.At ? rest : box).width() / 2.0;
    if (tableau.marks().pointers().contains(spot)) {
      Signs.pointer(pen, middle, box.y());
    } else if (isLitTarget(spot) && !(spot instanceof Spot.Gap)) {
      Signs.target(pen, middle, box.y());
    }
  }

  private boolean isLitTarget(Spot spot) {
    return tableau.marks().highlighted() && tableau.marks().targets().contains(spot);
  }

  /** Whether some cards of its row can be chosen. */
  private boolean isPassedOver(Place place) {
    return IntStream.range(0, tableau.row(place.player(), place.zone()).size())
        .anyMatch(
            index -> isLitTarget(new Spot.At(new Place(place.player(), place.zone(), index))));
  }

  private List<Box> emptyPlaces() {
    Layout layout = projection.layout();
    List<Box> empty = new ArrayList<>();
    for (Player player : Player.values()) {
      int count = tableau.row(player, Zone.BOARD).size();
      boolean spread = !tableau.marks().gaps(player, Zone.BOARD).isEmpty();
      int taken = spread ? layout.gap(new Place(player, Zone.BOARD, count), count).right() : 0;
      for (int index = count; index < layout.slots(); index++) {
        Box slot = layout.card(new Place(player, Zone.BOARD, index), count);
        if (slot.x() >= taken) {
          empty.add(slot);
        }
      }
      empty.add(layout.pile(player, Zone.DECK));
      empty.add(layout.pile(player, Zone.DISCARD));
    }
    return empty;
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

  private Box ghostBox(Place gap) {
    return projection.stand(
        projection.layout().card(gap, tableau.row(gap.player(), gap.zone()).size() + 1));
  }

  private Box pileBox(Player player, Zone zone) {
    return projection.stand(projection.layout().pile(player, zone));
  }
}
