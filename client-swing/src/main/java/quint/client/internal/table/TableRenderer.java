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
import quint.client.internal.table.TableScene.Shown;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Zone;

/** Draws a scene from back to front. */
final class TableRenderer {
  private static final Rect CARD = new Rect(0, 0, CardPainter.WIDTH, CardPainter.HEIGHT);
  private static final int CARDS_PER_EDGE = 5;

  private record Layer(Rect home, Runnable paint) {}

  private final TableScene scene;
  private final TableSprites sprites;
  private final Projection projection;
  private final List<PlayerBar> playerBars;
  private final CardPainter painter;

  TableRenderer(TableScene scene, CardPainter painter) {
    this.scene = scene;
    this.sprites = scene.sprites();
    this.projection = scene.projection();
    this.playerBars = scene.playerBars();
    this.painter = painter;
  }

  void paint(Pen pen) {
    projection.paintGround(pen, painter.art().table(), emptyPlaces());
    playerBars.forEach(playerBar -> playerBar.paint(pen, sprites));
    Map<Hotspot, Rect> spots = scene.spots();
    List<Layer> layers = new ArrayList<>();
    for (Shown shown : scene.backToFront()) {
      if (!scene.isAirborne(shown.piece())) {
        layers.add(new Layer(shown.piece().home, () -> paintPiece(pen, shown)));
      }
    }
    spots.forEach(
        (spot, box) -> {
          if (spot instanceof Hotspot.Gap gap) {
            layers.add(new Layer(box, () -> paintGap(pen, gap, box)));
          } else if (spot instanceof Hotspot.Pile pile) {
            Rect whole = scene.pileBox(pile.player(), pile.zone());
            int count = sprites.row(pile.player(), pile.zone()).size();
            Icon icon = pile.zone() == Zone.DECK ? Icon.DECK : Icon.DISCARD;
            layers.add(new Layer(whole, () -> Badges.count(pen, icon, count, whole)));
          }
        });
    sprites
        .ghostGap()
        .ifPresent(gap -> layers.add(new Layer(scene.ghostBox(gap), () -> paintGhost(pen, gap))));
    layers.sort(Comparator.comparing(Layer::home, TableScene.BACK_TO_FRONT));
    layers.forEach(layer -> layer.paint().run());
    spots.forEach((spot, box) -> paintCursors(pen, spot, box));
  }

  /** Draws what is in the air, which passes over the prompt bar too. */
  void paintAirborne(Pen pen) {
    List<Shown> order = scene.backToFront();
    order.stream()
        .filter(shown -> scene.isAirborne(shown.piece()))
        .forEach(shown -> paintPiece(pen, shown));
    for (CardSprite piece : sprites.leaving) {
      if (!piece.card.kind().isMarker()) {
        painter.paint(pen, piece.card, Shade.PAPER, piece.x(), piece.y(), 1 - piece.travelled());
      }
    }
    for (Shown shown : order) {
      paintPop(pen, shown.piece(), shown.piece().x() + CARD.centerX(), shown.piece().y() + 26);
    }
    for (PlayerBar playerBar : playerBars) {
      int first = sprites.row(playerBar.player(), Zone.BOARD).size();
      for (int index = 0; index < playerBar.markers().size(); index++) {
        Rect chip = playerBar.chip(index);
        Place place = new Place(Pile.of(playerBar.player(), Zone.BOARD), first + index);
        paintPop(pen, sprites.piece(place), chip.right(), chip.y());
      }
    }
  }

  private void paintPiece(Pen pen, Shown shown) {
    pen.at(shown.piece().x(), shown.piece().y(), pen.scale(), there -> paintAtOrigin(there, shown));
  }

  private void paintAtOrigin(Pen pen, Shown shown) {
    CardSprite piece = shown.piece();
    Place place = shown.place();
    Zone zone = place.zone();
    boolean resting = !scene.isAirborne(piece);
    boolean picked = sprites.marks.selected().contains(place) && !Hotspot.isPile(zone);
    boolean selected = sprites.isFeatured(piece) || piece.lit || picked;
    boolean target = isLitTarget(shown.spot());
    int pileSize = Hotspot.isPile(zone) && resting ? sprites.row(place.holder(), zone).size() : 0;
    int edges = Math.min(2, (pileSize + CARDS_PER_EDGE - 2) / CARDS_PER_EDGE);
    for (int edge = edges; edge > 0; edge--) {
      Rect under = CARD.moved(zone == Zone.DECK ? 0 : 2 * (3 - 2 * edge), 2 * edge);
      pen.plate(under, zone == Zone.DECK ? Shade.PAPER : Shade.LIGHT, Shade.INK);
    }
    if (piece.flipScale() == 1 && (selected || target)) {
      Badges.halo(pen, CARD);
    } else if (piece.flipScale() == 1 && edges == 0) {
      pen.round(CARD.moved(1, 2), zone == Zone.BOARD && resting ? Shade.INK : Shade.DARK);
    }
    boolean dimmed =
        resting && !target && (zone == Zone.DISCARD || (!selected && rowHasTargets(place)));
    painter.paint(pen, piece.face(), dimmed ? Shade.LIGHT : Shade.PAPER, 0, 0, piece.flipScale());
    if (piece.home.y() < -2 && !piece.face().isHidden() && !piece.isFlying()) {
      // Only the bottom of the far hand is on screen, so the card's top is drawn there instead.
      pen.clipped(CARD.dropBottom(1), foot -> painter.paint(foot, piece.card, 0, -piece.home.y()));
    }
    paintBadges(pen, shown, picked);
  }

  private void paintBadges(Pen pen, Shown shown, boolean picked) {
    if (shown.piece().lit) {
      Badges.spark(pen, CARD.right() - 4, 3);
      Badges.spark(pen, 1, CARD.bottom() - 18);
    }
    if (playerBars.stream()
        .flatMap(playerBar -> playerBar.markers().stream())
        .anyMatch(marker -> shown.place().equals(marker.host()))) {
      Badges.tag(pen, PixelFont.TEXT, "★", 8, 38);
    }
    if (picked) {
      Badges.tag(pen, PixelFont.TEXT, "✓", CARD.right() - 7, 38);
    }
    String tag = sprites.marks.tags().get(shown.place());
    if (tag != null) {
      Badges.tag(pen, PixelFont.DISPLAY, tag, CARD.centerX(), 27);
    }
  }

  private static void paintPop(Pen pen, CardSprite piece, double x, double y) {
    if (piece.popped() < 1 && piece.change() != 0) {
      String text = (piece.change() > 0 ? "+" : "") + piece.change();
      Badges.tag(pen, PixelFont.DISPLAY, text, x, y - 12 * Math.sqrt(piece.popped()));
    }
  }

  private void paintGhost(Pen pen, Place gap) {
    Rect box = scene.ghostBox(gap);
    painter.paint(
        pen, Objects.requireNonNull(sprites.marks.ghost()), Shade.LIGHT, box.x(), box.y(), 1);
  }

  private void paintGap(Pen pen, Hotspot.Gap gap, Rect box) {
    if (!scene.isRowShowingGhost(gap)) {
      Rect slit = box.width() < CARD.width() ? box.inset(1, 4) : box;
      pen.plate(slit, Shade.LIGHT, Shade.PAPER);
      pen.centered(PixelFont.BOLD, "+", slit.inset(-1), Shade.INK);
    }
  }

  private void paintCursors(Pen pen, Hotspot spot, Rect rest) {
    Rect box = rest;
    boolean focused = spot.equals(sprites.pointed);
    if (spot instanceof Hotspot.Gap gap && scene.isRowShowingGhost(gap)) {
      box = scene.ghostBox(gap.place());
    } else if (spot instanceof Hotspot.At at && !sprites.piece(at.place()).card.kind().isMarker()) {
      CardSprite piece = sprites.piece(at.place());
      if (scene.isAirborne(piece)) {
        return;
      }
      box = piece.box();
    }
    if (focused) {
      Badges.brackets(pen, box);
    }
    double middle = box.x() + (spot instanceof Hotspot.At ? rest : box).width() / 2.0;
    if (sprites.marks.pointers().contains(spot)) {
      Badges.pointer(pen, middle, box.y());
    } else if (isLitTarget(spot)
        && !(spot instanceof Hotspot.Gap)
        && sprites.marks.pointers().isEmpty()) {
      Badges.target(pen, middle, box.y());
    }
  }

  private boolean isLitTarget(Hotspot spot) {
    return sprites.marks.highlighted() && sprites.marks.targets().contains(spot);
  }

  /** Whether some cards of its row can be chosen, so that the others are dimmed. */
  private boolean rowHasTargets(Place place) {
    return IntStream.range(0, sprites.row(place.holder(), place.zone()).size())
        .anyMatch(
            index ->
                isLitTarget(
                    new Hotspot.At(new Place(Pile.of(place.holder(), place.zone()), index))));
  }

  private List<Rect> emptyPlaces() {
    TableLayout layout = projection.layout();
    List<Rect> empty = new ArrayList<>();
    for (PlayerId player : PlayerId.first(2)) {
      int count = sprites.row(player, Zone.BOARD).size();
      boolean spread = !sprites.marks.gaps(player, Zone.BOARD).isEmpty();
      int taken =
          spread ? layout.gap(new Place(Pile.of(player, Zone.BOARD), count), count).right() : 0;
      for (int index = count; index < layout.slots(); index++) {
        Rect slot = layout.card(new Place(Pile.of(player, Zone.BOARD), index), count);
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
