package quint.client.internal.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import quint.client.internal.pixel.Icon;
import quint.client.internal.pixel.PixelFont;
import quint.client.internal.pixel.Shade;
import quint.client.internal.table.Scenery.Shown;
import quint.client.internal.ui.Box;
import quint.client.internal.ui.Pen;
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.Zone;

/** Draws a scenery from back to front. */
final class Painting {
  private static final Box CARD = new Box(0, 0, CardPainter.WIDTH, CardPainter.HEIGHT);
  private static final int CARDS_PER_EDGE = 5;

  private record Layer(Box home, Runnable paint) {}

  private final Scenery scenery;
  private final Tableau tableau;
  private final Projection projection;
  private final List<Rail> rails;
  private final CardPainter painter;

  Painting(Scenery scenery, CardPainter painter) {
    this.scenery = scenery;
    this.tableau = scenery.tableau();
    this.projection = scenery.projection();
    this.rails = scenery.rails();
    this.painter = painter;
  }

  void paint(Pen pen) {
    projection.paintGround(pen, painter.art().table(), emptyPlaces());
    rails.forEach(rail -> rail.paint(pen, tableau));
    Map<Spot, Box> spots = scenery.spots();
    List<Layer> layers = new ArrayList<>();
    for (Shown shown : scenery.backToFront()) {
      if (!scenery.isAloft(shown.piece())) {
        layers.add(new Layer(shown.piece().home, () -> paintPiece(pen, shown)));
      }
    }
    spots.forEach(
        (spot, box) -> {
          if (spot instanceof Spot.Gap gap) {
            layers.add(new Layer(box, () -> paintGap(pen, gap, box)));
          } else if (spot instanceof Spot.Pile pile) {
            Box whole = scenery.pileBox(pile.player(), pile.zone());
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
        .ifPresent(gap -> layers.add(new Layer(scenery.ghostBox(gap), () -> paintGhost(pen, gap))));
    layers.sort(Comparator.comparing(Layer::home, Scenery.BACK_TO_FRONT));
    layers.forEach(layer -> layer.paint().run());
    spots.forEach((spot, box) -> paintSigns(pen, spot, box));
  }

  /** Draws what is in the air, which passes over the band too. */
  void paintAloft(Pen pen) {
    List<Shown> order = scenery.backToFront();
    order.stream()
        .filter(shown -> scenery.isAloft(shown.piece()))
        .forEach(shown -> paintPiece(pen, shown));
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

  private void paintPiece(Pen pen, Shown shown) {
    Piece piece = shown.piece();
    Marks marks = tableau.marks();
    Zone zone = shown.place().zone();
    boolean resting = !scenery.isAloft(piece);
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
    Box box = scenery.ghostBox(gap);
    painter.paint(
        pen, Objects.requireNonNull(tableau.marks().ghost()), Shade.LIGHT, box.x(), box.y(), 1);
  }

  private void paintGap(Pen pen, Spot.Gap gap, Box box) {
    if (!scenery.isMakingWay(gap)) {
      Box slit = box.width() < CARD.width() ? box.inset(1, 4) : box;
      pen.plate(slit, Shade.LIGHT, Shade.PAPER);
      pen.centered(PixelFont.BOLD, "+", slit.inset(-1), Shade.INK);
    }
  }

  private void paintSigns(Pen pen, Spot spot, Box rest) {
    Box box = rest;
    boolean focused = spot.equals(tableau.pointed());
    if (spot instanceof Spot.Gap gap && scenery.isMakingWay(gap)) {
      box = scenery.ghostBox(gap.place());
    } else if (spot instanceof Spot.At at && !tableau.piece(at.place()).card.kind().isMarker()) {
      Piece piece = tableau.piece(at.place());
      if (scenery.isAloft(piece)) {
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
    } else if (isLitTarget(spot)
        && !(spot instanceof Spot.Gap)
        && tableau.marks().pointers().isEmpty()) {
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
}
