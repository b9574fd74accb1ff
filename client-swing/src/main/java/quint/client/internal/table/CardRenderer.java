package quint.client.internal.table;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.engine.Card;
import quint.engine.PileRule;
import quint.engine.Zone;
import quint.presenter.internal.view.PileView;
import quint.presenter.internal.view.TableSnapshot;

/** Draws one card of a scene as it is now, with its shadow and its marks. */
record CardRenderer(TableScene scene, CardPainter painter) {
  private static final int CARDS_PER_EDGE = 5;

  /** How far an exhausted card is turned, in radians. A quarter turn would not fit in a row. */
  private static final double TILT = Math.atan(1 / 6.0);

  /** A card with its halo or else its shadow. */
  private record Body(
      Card card,
      List<Card> effects,
      Rect box,
      CardPainter.Form form,
      Shade ground,
      boolean halo,
      @Nullable Shade shadow,
      double flipScale) {
    void paint(Pen pen, CardPainter painter) {
      if (halo) {
        Badges.halo(pen, box);
      } else if (shadow != null) {
        pen.round(box.moved(1, form.size() == null ? 2 : 1), shadow);
      }
      painter.paint(pen, card, effects, ground, form, 0, 0, flipScale, 1);
    }
  }

  void paint(Pen pen, TableScene.Shown shown) {
    pen.at(shown.piece().x(), shown.piece().y(), pen.scale(), there -> paintAtOrigin(there, shown));
  }

  boolean isLitTarget(Hotspot spot) {
    Marks marks = scene.sprites().marks;
    return marks.highlighted() && marks.targets().contains(spot);
  }

  /** Whether a pile's cards overlap so, that those to choose from rise and have no other mark. */
  boolean isTightFan(PileArea area) {
    return !scene.facing() && area.look() == PileRule.Look.FAN;
  }

  private void paintAtOrigin(Pen pen, TableScene.Shown shown) {
    TableSprites sprites = scene.sprites();
    CardSprite piece = shown.piece();
    PileArea area = shown.area();
    Rect card = new Rect(0, 0, piece.home.width(), piece.home.height());
    CardPainter.Form form = CardPainter.Form.of(card);
    if (piece.width() != card.width()) {
      double zoom = piece.width() / painter.size().width();
      painter.paint(
          pen,
          piece.face(),
          List.of(),
          Shade.PAPER,
          CardPainter.Form.WHOLE,
          0,
          0,
          piece.flipScale(),
          zoom);
      return;
    }

    boolean resting = !scene.isAirborne(piece);
    boolean picked = sprites.marks.selected().contains(shown.place()) && !area.isStack();
    boolean inTakenTrick = sprites.taker != null && area.look() == PileRule.Look.TRICK;
    boolean takes = inTakenTrick && piece.card.owner() == sprites.taker;
    boolean selected =
        sprites.isFeatured(piece)
            || piece.lit
            || picked
            || takes
            || shown.place().equals(sprites.marks.aiming());
    boolean target = isLitTarget(shown.spot());
    int edges = resting ? paintEdges(pen, area) : 0;

    boolean spent = (scene.facing() && area.pile().is(Zone.DISCARD)) || piece.tilt() > 0;
    boolean dimmed =
        resting && !target && (spent || (!selected && (inTakenTrick || hasTargets(shown))));
    boolean covered = area.look() == PileRule.Look.CASCADE && resting && isCovered(shown);
    boolean flat = piece.flipScale() == 1;
    Body body =
        new Body(
            piece.face(),
            piece.effects,
            card,
            form != CardPainter.Form.WHOLE
                ? form
                : covered
                    ? CardPainter.Form.HEAD
                    : isOverlapped(shown) ? CardPainter.Form.SIDE : form,
            dimmed ? Shade.LIGHT : Shade.PAPER,
            flat && (selected || target) && !isTightFan(area),
            !flat || edges > 0 ? null : area.isOnMat() && resting ? Shade.INK : Shade.DARK,
            piece.flipScale());
    if (piece.tilt() > 0 && form == CardPainter.Form.WHOLE) {
      painter.paintTurned(pen, body, piece.tilt() * TILT, turned -> body.paint(turned, painter));
    } else {
      body.paint(pen, painter);
    }
    if (piece.home.y() < -2 && !piece.face().isHidden() && !piece.isFlying()) {
      // Only the bottom of the far hand is on screen, so the card's top is drawn there instead.
      pen.clipped(card.dropBottom(1), foot -> painter.paint(foot, piece.card, 0, -piece.home.y()));
    }
    if (piece.lit || takes) {
      Badges.spark(pen, card.right() - 4, 3);
      Badges.spark(pen, 1, card.bottom() - 18);
    }
    if (form == CardPainter.Form.TILE && scene.facing()) {
      // A bar on the side of whoever played it.
      boolean far = scene.projection().playerBar(shown.place().holder()).y() < piece.home.y();
      pen.fill((far ? card.takeTop(3) : card.takeBottom(3)).inset(1, 0), Shade.INK);
    }
    paintTags(pen, shown, picked);
  }

  /** The edges of the cards under the top of a stack. Returns how many there are. */
  private int paintEdges(Pen pen, PileArea area) {
    int count =
        area.isStack() && area.size().equals(painter.size())
            ? scene.sprites().row(area.pile()).size()
            : 0;
    boolean deck = scene.sprites().seen.pile(area.pile()).like() == Zone.DECK;
    int edges = Math.min(scene.facing() ? 2 : 1, (count + CARDS_PER_EDGE - 2) / CARDS_PER_EDGE);
    for (int edge = edges; edge > 0; edge--) {
      Rect under = area.size().moved(deck ? 0 : 2 * (3 - 2 * edge), 2 * edge);
      pen.plate(under, deck ? Shade.PAPER : Shade.LIGHT, Shade.INK);
    }
    return edges;
  }

  private void paintTags(Pen pen, TableScene.Shown shown, boolean picked) {
    Rect card = new Rect(0, 0, shown.piece().home.width(), shown.piece().home.height());
    boolean tight = isTightFan(shown.area());
    int low = Math.min(tight ? 32 : 38, card.bottom() - 6);

    if (tight
        && shown.piece().fresh
        && shown.place().pile().is(Zone.HAND)
        && !shown.area().isSmall()
        && !shown.piece().face().isHidden()) {
      // Sorting hides which cards have just come.
      Badges.spark(pen, 5, 27);
    }
    if (!tight && !scene.isAirborne(shown.piece())) {
      scene
          .sprites()
          .seen
          .lastMoveAt(shown.place())
          .ifPresent(word -> Badges.lastMove(pen, word, card, isOverlapped(shown)));
    }
    if (picked && !shown.place().equals(scene.sprites().marks.aiming())) {
      Badges.tag(pen, PixelFont.TEXT, "✓", tight ? 7 : card.right() - 7, low);
    }
    String tag = scene.sprites().marks.tags().get(shown.place());
    if (tag != null && !tight) {
      boolean whole = card.height() > CardPainter.TILE.height();
      Badges.tag(
          pen,
          whole ? PixelFont.DISPLAY : PixelFont.TEXT,
          tag,
          card.centerX(),
          whole
              ? painter.numbers().stats(shown.piece().card).size() > 1 ? 39 : 27
              : card.centerY());
    }
  }

  private boolean isOverlapped(TableScene.Shown shown) {
    Rect home = shown.piece().home;
    return shown.area().isLine()
        && !shown.spot().equals(scene.sprites().pointed)
        && !scene.isAirborne(shown.piece())
        && scene.sprites().row(shown.place().pile()).stream()
            .map(other -> other.home)
            .anyMatch(
                other -> other.y() == home.y() && other.x() > home.x() && other.x() < home.right());
  }

  private boolean isCovered(TableScene.Shown shown) {
    List<CardSprite> row = scene.sprites().row(shown.place().pile());
    int next = shown.place().index() + 1;
    return next < row.size() && !scene.isAirborne(row.get(next));
  }

  /**
   * Whether some cards of its line, or the ends of other cascades, can be chosen, so that it is
   * dimmed.
   */
  private boolean hasTargets(TableScene.Shown shown) {
    Marks marks = scene.sprites().marks;
    TableSnapshot table = scene.sprites().seen;
    PileView own = table.pile(shown.place().pile());
    boolean end = shown.area().look() == PileRule.Look.CASCADE && !isCovered(shown);
    return marks.highlighted()
        && (end || shown.area().isLine())
        && marks.targets().stream()
            .anyMatch(
                spot -> {
                  PileView pile = table.pile(spot.pile());
                  return spot instanceof Hotspot.At at
                      && at.place().index() < pile.cards().size()
                      && (end ? pile.group().equals(own.group()) : pile.id().equals(own.id()));
                });
  }
}
