package quint.client.internal.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import quint.art.internal.CardNumbers;
import quint.art.internal.Gauge;
import quint.art.internal.PackSymbols;
import quint.art.internal.pixel.Icon;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.art.internal.pixel.Sprite;
import quint.art.internal.pixel.Symbol;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Pointer;
import quint.client.internal.ui.Rect;
import quint.engine.Card;
import quint.engine.PileRule;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Zone;
import quint.presenter.internal.view.PileView;
import quint.presenter.internal.view.Underway;

/** Draws a scene from back to front. */
final class TableRenderer {
  private record Layer(Rect home, Runnable paint) {}

  private final TableScene scene;
  private final TableSprites sprites;
  private final Projection projection;
  private final CardPainter painter;
  private final CardRenderer cards;

  TableRenderer(TableScene scene, CardPainter painter) {
    this.scene = scene;
    this.sprites = scene.sprites();
    this.projection = scene.projection();
    this.painter = painter;
    this.cards = new CardRenderer(scene, painter);
  }

  void paint(Pen pen) {
    projection.paintGround(pen, painter.art().table(), emptyPlaces());
    scene.playerBars().forEach(playerBar -> playerBar.paint(pen, sprites));
    Map<Hotspot, Rect> spots = scene.spots();
    List<Layer> layers = new ArrayList<>();
    for (TableScene.Shown shown : scene.backToFront()) {
      if (!scene.isAirborne(shown.piece())) {
        layers.add(new Layer(shown.piece().home, () -> cards.paint(pen, shown)));
      }
    }
    spots.forEach(
        (spot, box) -> {
          if (spot instanceof Hotspot.Gap gap) {
            layers.add(new Layer(box, () -> paintGap(pen, gap, box)));
          }
        });
    for (PileArea area : projection.areas()) {
      if (area.isStack()) {
        layers.add(new Layer(scene.stackBox(area), () -> paintCount(pen, area)));
      }
    }
    scene.playerBars().forEach(playerBar -> addFigure(pen, playerBar, layers));
    sprites
        .ghostGap()
        .ifPresent(gap -> layers.add(new Layer(scene.ghostBox(gap), () -> paintGhost(pen, gap))));
    layers.sort(Comparator.comparing(Layer::home, TableScene.BACK_TO_FRONT));
    layers.forEach(layer -> layer.paint().run());
    scene.playerBars().forEach(playerBar -> playerBar.paintNote(pen, sprites.marks));
    paintPointed(pen);
    projection.areas().forEach(area -> paintHandSize(pen, area));
    spots.forEach((spot, box) -> paintCursors(pen, spot, box));
  }

  /**
   * A player's first gauge that has pictures stands at the head of their board, as worn as it is.
   */
  private void addFigure(Pen pen, PlayerBar playerBar, List<Layer> layers) {
    PlayerId player = playerBar.holder();
    Card gauge =
        playerBar.chips().stream()
            .map(Chip::marker)
            .filter(marker -> !painter.art().figure(marker.kind()).isEmpty())
            .findFirst()
            .orElse(null);
    if (player != null && gauge != null && projection.figure(player).width() > 0) {
      List<Sprite> stages = painter.art().figure(gauge.kind());
      Sprite picture =
          stages.get(
              stages.size() - 1 - Gauge.filled(gauge.kind(), gauge.value(), stages.size() - 1));
      Rect box = projection.project(projection.figure(player));
      layers.add(
          new Layer(box, () -> pen.sprite(picture, box.x() - 1, box.bottom() - picture.height())));
    }
  }

  /** In a crowded line, the card that is pointed at comes to the front. */
  private void paintPointed(Pen pen) {
    for (TableScene.Shown shown : scene.backToFront()) {
      if (shown.spot().equals(sprites.pointed)
          && shown.area().isLine()
          && !cards.isTightFan(shown.area())
          && !scene.isAirborne(shown.piece())) {
        cards.paint(pen, shown);
        scene.tokensOn(shown.piece()).forEach(token -> cards.paint(pen, token));
      }
    }
  }

  /** Draws the lines from what is underway to its targets, and from what is being aimed. */
  private void paintAims(Pen pen) {
    Place aiming = sprites.marks.aiming();
    if (sprites.seen.result() != null || (aiming == null && sprites.seen.underway().isEmpty())) {
      return;
    }
    Map<Hotspot, Rect> spots = scene.spots();
    for (Underway each : sprites.seen.underway()) {
      CardSprite source = sprites.piece(each.card());
      for (Place target : each.targets()) {
        Rect box =
            spots.getOrDefault(new Hotspot.At(target), spots.get(new Hotspot.Stack(target.pile())));
        if (box != null && !source.isFlying()) {
          Badges.aim(pen, source.box(), sight(box));
        }
      }
    }
    Hotspot pointed = sprites.pointed;
    Pointer to =
        pointed != null
                && sprites.marks.targets().contains(pointed)
                && spots.containsKey(pointed)
                && !(pointed instanceof Hotspot.Gap)
            ? sight(spots.get(pointed))
            : sprites.aim;
    if (aiming != null && to != null) {
      Badges.aim(pen, sprites.piece(aiming).box(), to);
    }
  }

  /** A point of a card or a player's bar that has nothing to read. */
  private static Pointer sight(Rect box) {
    return box.height() > FacingLayout.PLAYER_BAR
        ? new Pointer(box.x() + box.width() * 0.65, box.y() + box.height() * 0.4)
        : new Pointer(box.x() + 7, box.centerY());
  }

  /** Draws what is in the air, which passes over the prompt bar too. */
  void paintAirborne(Pen pen) {
    paintAims(pen);
    List<TableScene.Shown> order = scene.backToFront();
    order.stream()
        .filter(shown -> scene.isAirborne(shown.piece()))
        .forEach(shown -> cards.paint(pen, shown));
    for (CardSprite piece : sprites.leaving) {
      if (!piece.card.kind().isMarker()) {
        painter.paint(
            pen,
            piece.card,
            List.of(),
            Shade.PAPER,
            CardPainter.Form.WHOLE,
            piece.x(),
            piece.y(),
            1 - piece.travelled(),
            1);
      }
    }
    for (TableScene.Shown shown : order) {
      CardSprite piece = shown.piece();
      paintPop(
          pen,
          piece,
          piece.x() + piece.home.width() / 2.0,
          piece.y() + Math.min(26, piece.home.height()));
    }
    for (PlayerBar playerBar : scene.playerBars()) {
      List<Rect> boxes = playerBar.boxes();
      for (int at = 0; at < playerBar.chips().size(); at++) {
        Chip chip = playerBar.chips().get(at);
        if (chip.isNumber() && boxes.get(at + 1).width() > 0) {
          paintPop(
              pen,
              sprites.piece(chip.place()),
              boxes.get(at + 1).right(),
              Math.max(20, boxes.get(at + 1).y()));
        }
      }
    }
  }

  /** A stack's size. One that holds whole tricks counts those. */
  private void paintCount(Pen pen, PileArea area) {
    PileView pile = sprites.seen.pile(area.pile());
    OptionalInt tricks = SpotNames.tricks(sprites.seen, pile);
    int count = tricks.orElse(pile.cards().size());
    Icon icon =
        tricks.isPresent()
            ? Icon.STAR
            : pile.like() != Zone.DISCARD
                ? Icon.DECK
                : scene.facing() && !pile.id().is(Zone.DISCARD) ? Icon.LOCK : Icon.DISCARD;
    Rect box = scene.stackBox(area);
    if (area.isSmall()) {
      boolean backs = pile.top().filter(Card::isHidden).isPresent();
      if (backs) {
        Badges.tag(
            pen,
            PixelFont.TEXT,
            (tricks.isPresent() ? "★" : "") + count,
            box.centerX(),
            box.centerY());
      }
    } else if (scene.facing() || pile.top().filter(top -> !top.isHidden()).isEmpty()) {
      Badges.count(pen, icon, count, box);
    }
  }

  /** Backs are hard to count in a fan, so the last one says how many there are. */
  private void paintHandSize(Pen pen, PileArea area) {
    List<CardSprite> row = sprites.row(area.pile());
    CardSprite end =
        row.stream()
            .max(Comparator.comparing(piece -> piece.home, TableScene.BACK_TO_FRONT))
            .orElse(null);
    if (cards.isTightFan(area)
        && end != null
        && end.card.isHidden()
        && row.size() > 1
        && row.stream().noneMatch(CardSprite::isFlying)) {
      Rect last = end.box();
      Badges.tag(
          pen, PixelFont.TEXT, String.valueOf(row.size()), last.centerX(), last.bottom() - 11);
    }
  }

  private void paintPop(Pen pen, CardSprite piece, double x, double y) {
    for (int at = 0; piece.popped() < 1 && at < piece.changes().size(); at++) {
      CardNumbers.Change change = piece.changes().get(at);
      Symbol symbol =
          change.id().equals(PackSymbols.VALUE) ? null : painter.symbols().of(change.id());
      Badges.change(pen, change.by(), symbol, x, y + 16 * at - 12 * Math.sqrt(piece.popped()));
    }
  }

  private void paintGhost(Pen pen, Place gap) {
    Rect box = scene.ghostBox(gap);
    Card ghost = Objects.requireNonNull(sprites.marks.ghost());
    CardPainter.Form form =
        box.width() < painter.size().width() ? CardPainter.Form.SMALL : CardPainter.Form.WHOLE;
    painter.paint(pen, ghost, List.of(), Shade.LIGHT, form, box.x(), box.y(), 1, 1);
  }

  private void paintGap(Pen pen, Hotspot.Gap gap, Rect box) {
    if (!scene.isRowShowingGhost(gap)) {
      Rect slit = box.width() < painter.size().width() ? box.inset(1, 4) : box;
      pen.plate(slit, Shade.LIGHT, Shade.PAPER);
      pen.centered(PixelFont.BOLD, "+", slit.inset(-1), Shade.INK);
    }
  }

  private void paintCursors(Pen pen, Hotspot spot, Rect rest) {
    Rect box = rest;
    boolean rises = false;
    if (spot instanceof Hotspot.Gap gap && scene.isRowShowingGhost(gap)) {
      box = scene.ghostBox(gap.place());
    } else if (spot instanceof Hotspot.At at && !sprites.piece(at.place()).card.kind().isMarker()) {
      CardSprite piece = sprites.piece(at.place());
      if (scene.isAirborne(piece)) {
        return;
      }
      rises = projection.area(at.pile()).filter(cards::isTightFan).isPresent();
      box =
          scene.facing()
                  || !rises && projection.area(at.pile()).filter(PileArea::isLine).isPresent()
              ? piece.box()
              : piece.box().takeLeft(rest.width()).takeTop(rest.height());
    }
    if (spot.equals(sprites.pointed) && rises) {
      // Brackets would hide the next card's corner.
      if (sprites.marks.targets().contains(spot)) {
        Badges.target(pen, box.x() + Math.min(box.width() / 2.0, 12), box.y() - 3);
      }
      pen.outline(box, Shade.INK);
      pen.outline(box.inset(1), Shade.DARK);
    } else if (spot.equals(sprites.pointed)) {
      Badges.brackets(pen, box);
    }
    double middle = box.x() + (spot instanceof Hotspot.At ? rest : box).width() / 2.0;
    if (sprites.marks.pointers().contains(spot)) {
      Badges.pointer(pen, middle, box.y() - (rises ? 5 : 0));
    } else if (cards.isLitTarget(spot)
        && !rises
        && !(spot instanceof Hotspot.Gap)
        && sprites.marks.pointers().isEmpty()) {
      // The top edge of a card in a duel has its keywords.
      Badges.target(
          pen, middle, box.y() - (painter.components().isBasic() || painter.isAllPlain() ? 0 : 3));
    }
  }

  private List<Rect> emptyPlaces() {
    List<Rect> empty = new ArrayList<>();
    for (PileArea area : projection.areas()) {
      int all = sprites.row(area.pile()).size();
      boolean spread = !sprites.gaps(area).isEmpty();
      int count =
          spread || area.slots() == 0
              ? all
              : Attachments.loose(sprites.seen, sprites.seen.pile(area.pile())).size();
      int limit = painter.components().rule(area.pile()).access().limit();
      int taken = spread ? area.gap(count, count).right() : 0;
      for (int index = count; index < Math.min(area.slots(), limit - (all - count)); index++) {
        Rect slot = area.card(index, count);
        if (slot.x() >= taken) {
          empty.add(slot);
        }
      }
      if (area.look() == PileRule.Look.TRICK) {
        empty.addAll(area.frontBoxes());
      } else if (area.isStack()
          || (count == 0 && area.slots() == 0 && area.isOnMat() && !scene.facing())) {
        empty.add(area.card(0, 1));
      }
    }
    return empty;
  }
}
