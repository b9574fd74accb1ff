package quint.client.internal.table;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.client.internal.ui.Rect;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Zone;
import quint.presenter.internal.CardTracker;
import quint.presenter.internal.view.Beat;
import quint.presenter.internal.view.TableSnapshot;

/** A sprite for each card of a table, and where it is headed. Hidden cards have no face here. */
final class TableSprites {
  private static final int HOP = 14;

  /** Cards that have been removed from the game, and are still fading out. */
  final List<CardSprite> leaving = new ArrayList<>();

  TableSnapshot seen;
  Marks marks = Marks.NONE;
  @Nullable Hotspot pointed;

  /** The card that the present beat picks or reveals. */
  @Nullable CardSprite featured;

  /** The card that is being dragged. */
  @Nullable CardSprite held;

  private CardTracker<CardSprite> pieces;

  TableSprites(TableSnapshot table) {
    this.seen = table;
    this.pieces = new CardTracker<>(seen, place -> new CardSprite());
  }

  CardSprite piece(Place place) {
    return pieces.at(place);
  }

  /** The piece at a spot, or on top of a pile. */
  Optional<CardSprite> top(Hotspot spot) {
    if (spot instanceof Hotspot.Pile pile) {
      return pile.topFirst(row(pile.player(), pile.zone())).stream().findFirst();
    }
    return spot instanceof Hotspot.At at
        ? pieces.list(at.place().pile()).stream().skip(at.place().index()).findFirst()
        : Optional.empty();
  }

  boolean isFeatured(CardSprite piece) {
    return piece.equals(featured);
  }

  /** A collection's pieces, without a board's markers. */
  List<CardSprite> row(PlayerId player, Zone zone) {
    return pieces.list(Pile.of(player, zone)).stream()
        .filter(piece -> !piece.card.kind().isMarker())
        .toList();
  }

  /** Starts afresh from a table. */
  void reset(TableSnapshot table) {
    pieces = new CardTracker<>(table, place -> new CardSprite());
    leaving.clear();
    featured = null;
    held = null;
    setFaces(table, false);
  }

  /** As {@link #reset}, but each card starts from where a copy of it was drawn. */
  void resetGliding(TableSnapshot table, Projection projection) {
    Map<Place, CardSprite> before = new LinkedHashMap<>();
    pieces.forEach(before::put);
    reset(table);
    arrange(projection, false);
    Map<Place, CardSprite> after = new LinkedHashMap<>();
    pieces.forEach(after::put);
    for (boolean anyRow : List.of(false, true)) {
      after.entrySet().removeIf(now -> startAtTwin(now.getValue(), now.getKey(), before, anyRow));
    }
  }

  /** Moves a sprite to an old one of the same card, and uses that up. False if there is none. */
  private static boolean startAtTwin(
      CardSprite piece, Place place, Map<Place, CardSprite> old, boolean anyRow) {
    for (Map.Entry<Place, CardSprite> each : old.entrySet()) {
      CardSprite twin = each.getValue();
      if (twin.card.id().equals(piece.card.id())
          && (anyRow || Hotspot.sameRow(each.getKey(), place))) {
        piece.jumpTo(twin.x(), twin.y());
        old.remove(each.getKey());
        return true;
      }
    }
    return false;
  }

  /** Starts a beat's animation. */
  void follow(Beat beat, Projection projection) {
    boolean shuffle = beat.kind() == Beat.Kind.SHUFFLE;
    int arcs = 0;
    for (Beat.CardMove move : beat.moves()) {
      CardSprite piece = pieces.move(move.from(), move.to(), () -> created(move, projection));
      // The two cards of a swap pass on either side of each other, and a shuffle fans out.
      piece.fly(shuffle ? HOP - 6 * (arcs++ % 5) : arcs++ % 2 == 0 ? HOP : -HOP);
      if (move.to() == null) {
        piece.glideTo(piece.x(), piece.y() - HOP);
        leaving.add(piece);
      }
      if (shuffle) {
        piece.setFace(Card.of(CardKind.HIDDEN), false);
      }
    }
    featured = beat.picked() == null ? null : pieces.at(beat.picked());
    setFaces(beat.table(), true);
  }

  /** Sends every piece towards its place, or puts it there at once. */
  void arrange(Projection projection, boolean glide) {
    for (PlayerId player : PlayerId.first(2)) {
      for (Zone zone : Zone.values()) {
        List<CardSprite> row = row(player, zone);
        boolean spread = !marks.gaps(player, zone).isEmpty();
        for (int index = 0; index < row.size(); index++) {
          Place place = new Place(Pile.of(player, zone), index);
          CardSprite piece = row.get(index);
          piece.home = projection.project(laid(place, row.size(), spread, projection.layout()));
          boolean drawnOut = isFeatured(piece) && Hotspot.isPile(zone);
          double x = piece.home.x() - (drawnOut ? CardPainter.WIDTH / 2 : 0);
          double y = piece.home.y() - lift(place, piece);
          if (!glide) {
            piece.jumpTo(x, y);
          } else if (!piece.equals(held)) {
            piece.glideTo(x, y);
          }
        }
      }
    }
  }

  /** The gap that the ghost is shown in, if any. */
  Optional<Place> ghostGap() {
    return marks.ghost() != null
            && pointed instanceof Hotspot.Gap gap
            && marks.targets().contains(gap)
        ? Optional.of(gap.place())
        : Optional.empty();
  }

  boolean advance(double seconds) {
    leaving.removeIf(piece -> !piece.advance(seconds));
    boolean moving = !leaving.isEmpty();
    for (PlayerId player : PlayerId.first(2)) {
      for (Zone zone : Zone.values()) {
        for (CardSprite piece : pieces.list(Pile.of(player, zone))) {
          moving |= piece.advance(seconds);
        }
      }
    }
    return moving;
  }

  private Rect laid(Place place, int count, boolean spread, TableLayout layout) {
    Place open = ghostGap().filter(gap -> Hotspot.sameRow(gap, place)).orElse(null);
    if (open != null) {
      int index = place.index() + (place.index() >= open.index() ? 1 : 0);
      return layout.card(new Place(Pile.of(place.holder(), place.zone()), index), count + 1);
    }
    return spread ? layout.spread(place, count) : layout.card(place, count);
  }

  /** A card that is cut off by the top edge is lowered instead. */
  private int lift(Place place, CardSprite piece) {
    Hotspot spot = new Hotspot.At(place);
    int lift = 0;
    if (marks.selected().contains(place) || isFeatured(piece)) {
      lift = Hotspot.isPile(place.zone()) ? 0 : 5;
    } else if (spot.equals(pointed)) {
      lift = marks.targets().contains(spot) ? 3 : 1;
    }
    return piece.home.y() < 0 ? -lift : lift;
  }

  private static CardSprite created(Beat.CardMove move, Projection projection) {
    CardSprite piece = new CardSprite();
    Rect promptBar = projection.promptBar();
    piece.jumpTo(
        promptBar.centerX() - CardPainter.WIDTH / 2.0,
        promptBar.centerY() - CardPainter.HEIGHT / 2.0);
    Optional.ofNullable(move.created()).ifPresent(card -> piece.setFace(card, false));
    return piece;
  }

  private void setFaces(TableSnapshot table, boolean animated) {
    seen = table;
    pieces.forEach(
        (place, piece) -> {
          piece.setFace(table.card(place), animated);
          if (place.zone() != Zone.BOARD) {
            piece.forgetChange();
          }
        });
  }
}
